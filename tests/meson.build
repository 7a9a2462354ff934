test_env = environment(uninstalled_env + {
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_SLICE': 'always-malloc',
  'GIO_USE_VFS': 'local',
  'GSETTINGS_BACKEND': 'memory',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
})

sanitized = get_option('b_sanitize') != 'none'
if sanitized
  test_env.set('ASAN_OPTIONS', 'hard_rss_limit_mb=4096:abort_on_error=1')
  test_env.set(
    'LSAN_OPTIONS', 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
  )

  # GLib 2.74 leaks as it scans the modules that GVFS installs.
  test_env.set('GIO_MODULE_DIR', meson.current_build_dir() / 'no-modules')
  test_env.set('UBSAN_OPTIONS', 'halt_on_error=1:abort_on_error=1:print_stacktrace=1')
endif

test_includes = declare_dependency(include_directories: include_directories('.'))
subdir('support')

# Each folder adds its programs, as {'name': [sources, dependencies]}.
test_programs = {}
subdir('grid')
subdir('sat')
subdir('automaton')
subdir('mines')
subdir('formats')
subdir('fuzz')
subdir('problems')
subdir('render')
subdir('pictures')
subdir('cli')
subdir('screenshot')
if get_option('window')
  subdir('model')
endif

foreach name, parts : test_programs
  program = executable('test-' + name, parts[0], dependencies: [support_dep, parts[1]])
  program_env = test_env
  if name.startswith('model-') or name == 'formats-save-remote'
    # Only the slow unwinder sees far enough into GLib to match leaks.supp.
    program_env.append('ASAN_OPTIONS', 'fast_unwind_on_malloc=0')
  endif
  test(name, program, env: program_env, protocol: 'tap', args: '--tap', timeout: 180, suite: 'core')
endforeach

subdir('data')
if (get_option('window')
    and dependency('xtst', required: get_option('window_tests')).found())
  subdir('ui')
endif
if not sanitized
  subdir('bench')
endif
