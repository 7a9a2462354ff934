support_deps = [test_includes, automaton_dep]
support_dep = declare_dependency(
  link_with: static_library('rg-test', 'rg-test.c', dependencies: support_deps),
  dependencies: support_deps,
)

position_support_deps = [support_dep, mines_dep]
position_support_dep = declare_dependency(
  link_with: static_library(
    'rg-test-position', 'rg-test-field.c', 'rg-test-position.c',
    dependencies: position_support_deps,
  ),
  dependencies: position_support_deps,
)
