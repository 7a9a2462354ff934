toolkit_dep = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  # What later versions deprecate has no replacement in these.
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ],
)

ui_sources = files(
  'automaton/rg-automaton-actions.c',
  'automaton/rg-automaton-explain.c',
  'automaton/rg-automaton-page.c',
  'automaton/rg-automaton-sidebar.c',
  'automaton/rg-automaton-tools.c',
  'automaton/rg-explain-group.c',
  'automaton/rg-flip-group.c',
  'automaton/rg-flip-list.c',
  'automaton/rg-pin-tools.c',
  'automaton/rg-result-card.c',
  'automaton/rg-rule-group.c',
  'automaton/rg-stamp-window.c',
  'mines/rg-comment-strip.c',
  'mines/rg-field-group.c',
  'mines/rg-level-button.c',
  'mines/rg-mines-actions.c',
  'mines/rg-mines-input.c',
  'mines/rg-mines-marks.c',
  'mines/rg-mines-page.c',
  'mines/rg-mines-replay.c',
  'mines/rg-mines-view.c',
  'mines/rg-mines-why.c',
  'mines/rg-odds-card.c',
  'mines/rg-position-group.c',
  'mines/rg-review-group.c',
  'page/rg-export.c',
  'page/rg-page.c',
  'page/rg-panes.c',
  'page/rg-questions.c',
  'page/rg-tools.c',
  'rg-application.c',
  'rg-check-window.c',
  'rg-gallery.c',
  'rg-help.c',
  'rg-open-menu.c',
  'rg-picture-transfer.c',
  'rg-preferences.c',
  'rg-problem-dialog.c',
  'rg-shortcuts.c',
  'rg-system-clipboard.c',
  'rg-window-actions.c',
  'rg-window.c',
  'screenshot/rg-grid-adjuster.c',
  'screenshot/rg-preview-paint.c',
  'screenshot/rg-preview-window.c',
  'statistics/rg-result-list.c',
  'statistics/rg-statistics-window.c',
  'statistics/rg-trend-plot.c',
  'widgets/rg-access.c',
  'widgets/rg-actions.c',
  'widgets/rg-canvas-input.c',
  'widgets/rg-canvas-paint.c',
  'widgets/rg-canvas.c',
  'widgets/rg-card.c',
  'widgets/rg-dialog.c',
  'widgets/rg-job-bar.c',
  'widgets/rg-legend.c',
  'widgets/rg-number-row.c',
  'widgets/rg-settings.c',
  'widgets/rg-style.c',
  'widgets/rg-text.c',
  'widgets/rg-thumbnail.c',
  'widgets/rg-timeline-bar.c',
  'widgets/rg-toolkit.c',
)

ui_deps = [model_dep, pictures_dep, toolkit_dep]
ui_dep = declare_dependency(
  link_with: static_library('rg-ui', ui_sources, dependencies: ui_deps, c_args: strict_args),
  dependencies: ui_deps,
)

# For running from the build folder.
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@',
    meson.project_source_root() / 'data',
  ],
  build_by_default: true,
)

app_exe = executable(
  'retrogrid', 'main.c', resources,
  dependencies: ui_dep, c_args: strict_args, install: true,
)
