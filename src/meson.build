# README.md has the order of the layers. The linker does not enforce it; build-aux/lint does.
subdir('base')
subdir('grid')
subdir('sat')
subdir('automaton')
subdir('mines')
subdir('formats')
subdir('problems')
subdir('image')
subdir('screenshot')
subdir('render')
subdir('pictures')
subdir('cli')

# All that is needed to run from the build folder.
programs = [cli_exe, pictures_module] + translations
if get_option('window')
  subdir('model')
  subdir('ui')
  programs += [app_exe, compiled_schema]
endif
alias_target('programs', programs)
