pictures_sources = files(
  'rg-gif.c',
  'rg-picture-layout.c',
  'rg-picture.c',
  'rg-sequence.c',
  'rg-step-list.c',
)

# giflib's own build makes no pkg-config file. In a Flatpak it lies under /app.
gif_dep = declare_dependency(
  dependencies: cc.find_library('gif', dirs: '/app/lib'),
  compile_args: '-idirafter/app/include',
)

pictures_deps = [render_dep, gif_dep]
pictures_lib = static_library(
  'rg-pictures-core', pictures_sources, dependencies: pictures_deps, c_args: strict_args,
)
pictures_dep = declare_dependency(link_with: pictures_lib, dependencies: pictures_deps)
