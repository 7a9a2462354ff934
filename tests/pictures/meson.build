test_programs += {
  'pictures': [files('test-pictures.c'), [pictures_dep, dependency('gdk-pixbuf-2.0')]],
}
