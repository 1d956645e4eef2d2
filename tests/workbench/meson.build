test(
  'workbench',
  executable(
    'test-workbench',
    'test-workbench.c',
    include_directories: '../analysis',
    dependencies: [life_dep, test_support_dep],
  ),
  suite: 'analysis',
  kwargs: glib_test,
)
