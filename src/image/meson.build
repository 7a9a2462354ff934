image_sources = files(
  'rg-image.c',
  'rg-rasterize-picture.c',
  'rg-rasterize-text.c',
)

pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
image_deps = [formats_dep, pixbuf_dep, dependency('pangocairo', include_type: 'system')]
image_lib = static_library('rg-image', image_sources, dependencies: image_deps, c_args: strict_args)
image_dep = declare_dependency(link_with: image_lib, dependencies: image_deps)
