model_test_dep = declare_dependency(
  link_with: static_library('rg-test-model', 'rg-test-model.c', dependencies: [support_dep, model_dep]),
  sources: resources,
  dependencies: model_dep,
)

foreach name : [
  'automaton/test-automaton-session',
  'automaton/test-pins',
  'automaton/test-stamp',
  'document/test-clipboard',
  'document/test-document',
  'document/test-draft',
  'document/test-edit-buffer',
  'document/test-job',
  'document/test-queue',
  'document/test-saving',
  'mines/test-game-controller',
  'mines/test-mines-session',
  'mines/test-replay',
  'statistics/test-statistics',
  'test-loading',
  'test-random-operations',
  'test-workspace',
]
  test_programs += {'model-' + name.split('test-')[1]: [files(name + '.c'), model_test_dep]}
endforeach
test_programs += {'model-preview': [files('screenshot/test-preview.c'), [model_test_dep, skins_dep]]}
