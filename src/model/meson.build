model_sources = files(
  'rg-analyst.c',
  'rg-autopilot.c',
  'rg-best-times.c',
  'rg-board.c',
  'rg-document.c',
  'rg-draft-store.c',
  'rg-draft.c',
  'rg-fields.c',
  'rg-finder.c',
  'rg-grower.c',
  'rg-history.c',
  'rg-job.c',
  'rg-match.c',
  'rg-playback.c',
  'rg-position-edits.c',
  'rg-reviewer.c',
  'rg-sheet.c',
  'rg-transport.c',
)

model_deps = [formats_dep]
model_dep = declare_dependency(
  link_with: static_library('rg-model', model_sources, dependencies: model_deps, c_args: strict_args),
  dependencies: model_deps,
)
