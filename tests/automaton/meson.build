test_programs += {
  'step': [files('step/test-step.c'), automaton_dep],
  'golly-rules': [files('rule/test-golly-rules.c'), formats_dep],
  'search': [files('ancestor/test-search.c'), automaton_dep],
  'far-back': [files('ancestor/test-far-back.c'), automaton_dep],
  'rule': [files('rule/test-rule.c'), automaton_dep],
}

# The editorial's method is also the baseline of a benchmark.
editorial_sources = files('rg-editorial.c')
xor_support_dep = declare_dependency(
  link_with: static_library(
    'rg-test-xor', 'rg-test-xor.c', editorial_sources, dependencies: [support_dep, automaton_dep],
  ),
  dependencies: automaton_dep,
)
test_programs += {
  'jump': [files('xor/test-jump.c'), xor_support_dep],
  'run': [files('run/test-run.c'), xor_support_dep],
  'seed': [files('seed/test-seed.c'), xor_support_dep],
  'several-flips': [files('seed/test-several-flips.c'), xor_support_dep],
}
