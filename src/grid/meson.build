grid_sources = files(
  'rg-bitmap.c',
  'rg-grid-builder.c',
  'rg-grid-list.c',
  'rg-grid-ops.c',
  'rg-grid.c',
  'rg-rect.c',
  'rg-tile.c',
)

grid_deps = [base_dep]
grid_dep = declare_dependency(
  link_with: static_library('rg-grid', grid_sources, dependencies: grid_deps, c_args: strict_args),
  dependencies: grid_deps,
)
