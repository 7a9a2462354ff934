problems_sources = files(
  'rg-field-cases.c',
  'rg-pattern-cases.c',
  'rg-problem-folder.c',
  'rg-problem-set.c',
  'rg-verdict-field.c',
  'rg-verdict-seed.c',
  'rg-verdict.c',
)

problems_dep = declare_dependency(
  link_with: static_library(
    'rg-problems', problems_sources, dependencies: formats_dep, c_args: strict_args,
  ),
  dependencies: formats_dep,
)
