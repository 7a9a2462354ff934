cli_frame_sources = files(
  'main.c',
  'rg-cli-format.c',
  'rg-cli-image.c',
  'rg-cli-input.c',
  'rg-cli-notes.c',
  'rg-cli-options.c',
  'rg-cli-output.c',
  'rg-cli-pictures.c',
  'rg-cli-screenshot.c',
  'rg-cli-signals.c',
  'rg-cli-stamp.c',
  'rg-cli-terminal.c',
  'rg-meter.c',
)
cli_json_sources = files('rg-json.c')

cli_command_sources = files(
  'rg-check.c',
  'rg-cli-mines.c',
  'rg-cli-pattern.c',
  'rg-convert.c',
  'rg-evolve.c',
  'rg-mines-analyze.c',
  'rg-mines-autoplay.c',
  'rg-mines-count.c',
  'rg-mines-generate.c',
  'rg-mines-review.c',
  'rg-mines-solve.c',
  'rg-orphan.c',
  'rg-problems.c',
  'rg-reverse-ancestor.c',
  'rg-reverse-seed.c',
  'rg-reverse.c',
)

cli_exe = executable(
  'retrogrid-cli', cli_frame_sources, cli_json_sources, cli_command_sources,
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
