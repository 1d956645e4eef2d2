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
test(
  'placing',
  executable(
    'test-placing',
    'test-placing.c',
    c_args: '-DVIVARIUM_CLI="@0@"'.format(vivarium_cli.full_path()),
    dependencies: control_dep,
  ),
  depends: vivarium_cli,
  suite: ['analysis', 'threads'],
  kwargs: glib_test,
)
