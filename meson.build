project(
  'retrogrid', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'buildtype=debugoptimized', 'warning_level=2'],
)

app_id = 'io.github.retrogrid.Retrogrid'
prefix = get_option('prefix')
datadir = prefix / get_option('datadir')
pkglibdir = prefix / get_option('libdir') / meson.project_name()

cc = meson.get_compiler('c')

gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
cairo_dep = dependency('cairo', version: '>= 1.16', include_type: 'system')
m_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('APP_ID', app_id)
config.set_quoted('RESOURCE_PATH', '/' + app_id.replace('.', '/'))
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('DATADIR', datadir)
config.set_quoted('PKGLIBDIR', pkglibdir)
config.set_quoted('LOCALEDIR', prefix / get_option('localedir'))
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-Wno-unused-parameter',
  '-Wno-missing-field-initializers',
  # A seed must give the same games on every machine, so a*b+c is never fused.
  '-ffp-contract=off',
  language: 'c',
)

strict_args = cc.get_supported_arguments(
  '-Wduplicated-branches',
  '-Wduplicated-cond',
  '-Wformat=2',
  '-Wlogical-op',
  '-Wmissing-declarations',
  '-Wmissing-prototypes',
  '-Wold-style-definition',
  '-Wpointer-arith',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)
if get_option('strict')
  strict_args += '-Werror'
endif

includes = include_directories('.', 'src')

# What the programs need to run from the build folder, in `meson devenv` and in the tests.
uninstalled_env = {
  'RETROGRID_LOCALE_DIR': meson.project_build_root() / 'po',
  'RETROGRID_MODULE_DIR': meson.project_build_root() / 'src' / 'cli',
  'RETROGRID_SCHEMA_DIR': meson.project_build_root() / 'src' / 'ui',
}
meson.add_devenv(uninstalled_env)

subdir('po')
subdir('data')
subdir('src')
if get_option('tests')
  subdir('build-aux/train')
  subdir('tests')
endif
