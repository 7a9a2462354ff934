automaton_sources = files(
  'ancestor/rg-clause-cover.c',
  'ancestor/rg-encoding.c',
  'ancestor/rg-portfolio.c',
  'ancestor/rg-search.c',
  'rule/rg-pins.c',
  'rule/rg-rule-conditions.c',
  'rule/rg-rule-parse.c',
  'rule/rg-rule.c',
  'rule/rg-topology.c',
  'step/rg-circuit.c',
  'step/rg-step.c',
  'step/rg-stepper-avx2.c',
  'step/rg-stepper-avx512.c',
  'step/rg-stepper-edges.c',
  'step/rg-stepper-map.c',
  'step/rg-stepper-portable.c',
  'step/rg-stepper.c',
)

# Runs, and all that is special to XOR rules.
automaton_sources += files(
  'run/rg-run-advance.c',
  'run/rg-run.c',
  'run/rg-timeline.c',
  'seed/rg-beam.c',
  'seed/rg-chain-fast.c',
  'seed/rg-chain.c',
  'seed/rg-decoder.c',
  'seed/rg-explanation-text.c',
  'seed/rg-explanation.c',
  'seed/rg-fingerprint.c',
  'seed/rg-gf-x86.c',
  'seed/rg-gf.c',
  'seed/rg-outline.c',
  'seed/rg-projection.c',
  'seed/rg-seed-flips.c',
  'seed/rg-seed.c',
  'seed/rg-syndrome.c',
  'xor/rg-jump.c',
  'xor/rg-kernel.c',
  'xor/rg-shift-xor-avx2.c',
  'xor/rg-shift-xor-avx512.c',
  'xor/rg-shift-xor.c',
  'xor/rg-tile-polynomial.c',
)

automaton_deps = [grid_dep, sat_dep]
automaton_dep = declare_dependency(
  link_with: static_library(
    'rg-automaton', automaton_sources, dependencies: automaton_deps, c_args: strict_args,
  ),
  dependencies: automaton_deps,
)
