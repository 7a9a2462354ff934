cli_sources = files(
  'commands/rg-check.c',
  'commands/rg-convert.c',
  'commands/rg-evolve.c',
  'commands/rg-mines-analyze.c',
  'commands/rg-mines-autoplay.c',
  'commands/rg-mines-count.c',
  'commands/rg-mines-generate.c',
  'commands/rg-mines-review.c',
  'commands/rg-mines-solve.c',
  'commands/rg-orphan.c',
  'commands/rg-problems.c',
  'commands/rg-reverse-ancestor.c',
  'commands/rg-reverse-seed.c',
  'commands/rg-reverse.c',
  'common/rg-cli-format.c',
  'common/rg-cli-image.c',
  'common/rg-cli-input.c',
  'common/rg-cli-mines.c',
  'common/rg-cli-notes.c',
  'common/rg-cli-options.c',
  'common/rg-cli-output.c',
  'common/rg-cli-pattern.c',
  'common/rg-cli-pictures.c',
  'common/rg-cli-screenshot.c',
  'common/rg-cli-signals.c',
  'common/rg-cli-stamp.c',
  'common/rg-cli-terminal.c',
  'common/rg-meter.c',
  'main.c',
)
cli_json_sources = files('common/rg-json.c')

cli_exe = executable(
  'retrogrid-cli', cli_sources, cli_json_sources,
  dependencies: [
    problems_dep, dependency('gmodule-no-export-2.0', include_type: 'system'),
    pixbuf_dep.partial_dependency(compile_args: true, includes: true),
  ],
  c_args: strict_args, install: true,
)

pictures_module = shared_module(
  'rg-pictures',
  dependencies: [image_dep, pictures_dep], link_whole: [image_lib, pictures_lib, screenshot_lib],
  c_args: strict_args, install: true, install_dir: pkglibdir,
)
