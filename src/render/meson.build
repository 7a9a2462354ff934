render_sources = files(
  'rg-annotation.c',
  'rg-answer-marks.c',
  'rg-board-painter.c',
  'rg-check-painter.c',
  'rg-density.c',
  'rg-field-painter.c',
  'rg-item-painter.c',
  'rg-mine-marks.c',
  'rg-palette.c',
  'rg-pattern-marks.c',
  'rg-pattern-painter.c',
  'rg-pin-marks.c',
  'rg-pointer-painter.c',
  'rg-raster.c',
  'rg-search-marks.c',
  'rg-shapes.c',
  'rg-sprites.c',
  'rg-viewport.c',
)

render_deps = [formats_dep, cairo_dep]
render_dep = declare_dependency(
  link_with: static_library('rg-render', render_sources, dependencies: render_deps, c_args: strict_args),
  dependencies: render_deps,
)
