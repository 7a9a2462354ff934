screenshot_sources = files(
  'rg-board-score.c',
  'rg-clusters.c',
  'rg-edges.c',
  'rg-glyph.c',
  'rg-lattice.c',
  'rg-look.c',
  'rg-naming-blanks.c',
  'rg-naming.c',
  'rg-periods.c',
  'rg-screenshot.c',
  'rg-templates.c',
)

screenshot_lib = static_library(
  'rg-screenshot', screenshot_sources, dependencies: image_dep, c_args: strict_args,
)
screenshot_dep = declare_dependency(link_with: screenshot_lib, dependencies: image_dep)
