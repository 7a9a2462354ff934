bench_dep = declare_dependency(
  link_with: static_library('rg-bench', 'rg-bench.c', dependencies: support_dep),
  dependencies: support_dep,
)

# For a program that times retrogrid-cli, which it finds at RG_CLI_PATH.
cli_bench_dep = declare_dependency(
  compile_args: '-DRG_CLI_PATH="@0@"'.format(cli_exe.full_path()),
  dependencies: cli_test_dep,
)

editorial_exe = executable(
  'editorial', 'editorial.c', editorial_sources,
  dependencies: test_includes, override_options: 'optimization=2',
)
editorial_dep = declare_dependency(
  compile_args: '-DRG_EDITORIAL_PATH="@0@"'.format(editorial_exe.full_path()),
  sources: custom_target(
    output: 'editorial-built.h', command: ['touch', '@OUTPUT@'], depends: editorial_exe,
  ),
)

# As {'name': [sources, dependencies]}. `meson test --benchmark -v NAME` runs one.
bench_programs = {
  'ancestors': [files('bench-ancestors.c'), formats_dep],
  'count': [files('bench-count.c'), cli_bench_dep],
  'flips': [files('bench-flips.c'), automaton_dep],
  'formats': [files('bench-formats.c'), [cli_bench_dep, formats_dep]],
  'game': [files('bench-game.c'), mines_dep],
  'generate': [files('bench-generate.c'), cli_bench_dep],
  'limits': [files('bench-limits.c'), [cli_bench_dep, formats_test_dep]],
  'odds': [files('bench-odds.c'), position_support_dep],
  'parents': [files('bench-parents.c'), [cli_bench_dep, formats_dep]],
  'player': [files('bench-player.c'), mines_dep],
  'reverse': [files('bench-reverse.c'), [cli_bench_dep, editorial_dep]],
  'review': [files('bench-review.c'), cli_bench_dep],
  'screenshots': [files('bench-screenshots.c'), [cli_bench_dep, screenshot_dep]],
  'solve': [files('bench-solve.c'), position_support_dep],
  'step': [files('bench-step.c'), [cli_bench_dep, formats_dep]],
  'timeline': [files('bench-timeline.c'), automaton_dep],
}
if get_option('window')
  bench_programs += {'statistics': [files('bench-statistics.c'), model_dep]}
endif
if is_variable('harness_dep')
  scale_dep = declare_dependency(link_args: '-Wl,--wrap=rg_toolkit_get_scale')
  bench_programs += {
    'autopilot': [files('bench-autopilot.c'), harness_dep],
    'click': [files('bench-click.c'), harness_dep],
    'scale': [files('bench-scale.c'), [harness_dep, scale_dep]],
    'window': [files('bench-window.c'), harness_dep],
  }
endif

foreach name, parts : bench_programs
  program = executable('bench-' + name, parts[0], dependencies: [bench_dep, parts[1]])
  benchmark(name, program, env: test_env, timeout: 0)
endforeach
