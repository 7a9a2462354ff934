skins_deps = [position_support_dep, render_dep, screenshot_dep]
skins_dep = declare_dependency(
  link_with: static_library('rg-test-skins', 'rg-test-skins.c', dependencies: [support_dep, skins_deps]),
  dependencies: skins_deps,
)

test_programs += {'screenshot': [files('test-screenshot.c'), [cli_test_dep, skins_dep]]}
