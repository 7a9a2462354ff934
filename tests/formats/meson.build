formats_test_dep = declare_dependency(
  link_with: static_library(
    'rg-test-formats', 'rg-bombs.c', 'rg-test-formats.c', 'rg-test-replays.c',
    dependencies: [support_dep, formats_dep],
  ),
  dependencies: formats_dep,
)

foreach name : [
  'clean-rows', 'document', 'golly', 'limits', 'ordinary', 'pasted', 'random-pastes', 'read',
  'replays', 'save', 'save-remote', 'write',
]
  test_programs += {'formats-' + name: [files('test-@0@.c'.format(name)), formats_test_dep]}
endforeach
