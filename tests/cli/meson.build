# Whatever depends on this is built after the program that it runs.
cli_test_dep = declare_dependency(
  link_with: static_library(
    'rg-test-cli', 'rg-test-cli.c',
    dependencies: support_dep, c_args: '-DRG_CLI_PATH="@0@"'.format(cli_exe.full_path()),
  ),
  sources: custom_target(
    output: 'cli-built.h', command: ['touch', '@OUTPUT@'], depends: [cli_exe, pictures_module],
  ),
)

test_programs += {
  'cli-cases': [files('test-cases.c'), cli_test_dep],
  'cli-convert': [files('test-convert.c'), [cli_test_dep, formats_test_dep]],
  'cli-export': [files('test-export.c'), cli_test_dep],
  'cli-guards': [files('test-guards.c'), cli_test_dep],
  'cli-json': [files('test-json.c') + cli_json_sources, base_dep],
  'cli-mines-fields': [files('test-mines-fields.c'), cli_test_dep],
  'cli-mines-play': [files('test-mines-play.c'), cli_test_dep],
  'cli-orphan': [files('test-orphan.c'), cli_test_dep],
  'cli-reverse': [files('test-reverse.c'), cli_test_dep],
}
