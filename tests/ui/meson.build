harness_deps = [
  support_dep,
  ui_dep,
  dependency('x11', include_type: 'system'),
  dependency('xtst', include_type: 'system'),
]

harness_dep = declare_dependency(
  link_with: static_library(
    'rg-test-ui',
    'rg-test-input.c', 'rg-test-log.c', 'rg-test-session.c', 'rg-test-widgets.c', 'rg-test-window.c',
    c_args: [
      '-DRG_APP_PATH="@0@"'.format(app_exe.full_path()),
      '-DRG_SCHEMA_FOLDER="@0@"'.format(meson.project_build_root() / 'src' / 'ui'),
    ],
    dependencies: harness_deps,
  ),
  sources: [resources, compiled_schema],
  dependencies: harness_deps,
)

window_tests = [
  'access',
  'drawing',
  'files',
  'input',
  'mines',
  'program',
  'screenshot',
  'search',
  'selection',
  'timeline',
  'window',
]

# GTK 4.8 leaks in its file dialog and its X11 clipboard, and GLib leaks its first table of quarks
# when the shortcuts window outgrows it, in ways that no suppression can single out. Every test
# still checks that our objects are finalized.
leaky_tests = ['access', 'files', 'screenshot', 'selection', 'timeline']

foreach name : window_tests
  window_env = test_env
  if name in leaky_tests
    window_env.append('LSAN_OPTIONS', 'detect_leaks=0')
  endif

  test(
    'ui-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [harness_dep, skins_dep]),
    depends: app_exe,
    env: window_env, protocol: 'tap', args: '--tap', timeout: 900, suite: 'ui',
  )
endforeach
