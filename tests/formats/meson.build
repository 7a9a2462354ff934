formats_test_dep = declare_dependency(
  link_with: static_library(
    'rg-test-formats', 'rg-bombs.c', 'rg-test-formats.c', 'rg-test-replays.c',
    dependencies: [support_dep, formats_dep],
  ),
  dependencies: formats_dep,
)

foreach name : [
  'clean-rows', 'document', 'golly', 'limits', 'ordinary', 'pasted', 'random-pastes', 'read',
  'replays', 'save', 'write',
]
  test_programs += {'formats-' + name: [files('test-@0@.c'.format(name)), formats_test_dep]}
endforeach

gio_modules_dep = declare_dependency(
  compile_args: '-DRG_GIO_MODULE_DIR="@0@"'.format(gio_dep.get_variable('giomoduledir')),
)
test_programs += {
  'formats-save-remote': [files('test-save-remote.c'), [formats_test_dep, gio_modules_dep]],
}
