fitting_dep = declare_dependency(
  link_with: static_library(
    'rg-fitting', 'rg-descent.c', 'rg-lesson.c', 'rg-pupil.c',
    dependencies: mines_dep,
    c_args: ['-O3', '-fno-math-errno', '-fno-trapping-math'],
  ),
  dependencies: mines_dep,
)

# Not a test: it writes the judge's weights.
executable('fit-judge', 'fit-judge.c', dependencies: fitting_dep)
