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
  'rg-access.c',
  'rg-actions.c',
  'rg-application.c',
  'rg-automaton-actions.c',
  'rg-automaton-page.c',
  'rg-canvas-input.c',
  'rg-canvas.c',
  'rg-card.c',
  'rg-editor-tools.c',
  'rg-editor.c',
  'rg-examples.c',
  'rg-field-group.c',
  'rg-flip-list.c',
  'rg-game-group.c',
  'rg-job-bar.c',
  'rg-mines-actions.c',
  'rg-mines-input.c',
  'rg-mines-page.c',
  'rg-mines-sidebar.c',
  'rg-mines-view.c',
  'rg-number-row.c',
  'rg-open-menu.c',
  'rg-page.c',
  'rg-position-group.c',
  'rg-review-group.c',
  'rg-rule-group.c',
  'rg-seed-group.c',
  'rg-settings.c',
  'rg-style.c',
  'rg-text.c',
  'rg-timeline-bar.c',
  'rg-window-clipboard.c',
  'rg-window-close.c',
  'rg-window-open.c',
  'rg-window-save.c',
  'rg-window.c',
)

ui_deps = [model_dep, render_dep, toolkit_dep]
ui_dep = declare_dependency(
  link_with: static_library('rg-ui', ui_sources, dependencies: ui_deps, c_args: strict_args),
  dependencies: ui_deps,
)

# Beside the program, so that it runs from the build folder too.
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
