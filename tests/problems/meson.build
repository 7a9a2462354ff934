test_programs += {
  'problems': [files('test-problems.c', 'rg-solutions.c'), problems_dep],
  'verdict': [files('test-verdict.c'), problems_dep],
}
