test(
  'family',
  executable(
    'test-family',
    'test-family.c',
    'toy-family.c',
    dependencies: [control_dep, render_dep, test_support_dep, fake_clock_dep],
  ),
  suite: 'rule',
  kwargs: glib_test,
)
