snake_testing_dep = declare_dependency(
  link_with: static_library('snake-testing', 'snake-testing.c', dependencies: fake_clock_dep),
  dependencies: [fake_clock_dep, test_support_dep, render_dep],
)

foreach name : ['controller', 'invariants', 'levels', 'mazes', 'painting', 'records', 'replays', 'rules', 'twists']
  test(
    'snake-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: snake_testing_dep),
    suite: name == 'records' ? ['snake', 'threads'] : 'snake',
    kwargs: glib_test,
  )
endforeach

test(
  'snake-view',
  with_display,
  args: [executable('test-view', 'test-view.c', dependencies: [snake_testing_dep, ui_dep]), '--tap'],
  suite: 'snake',
  kwargs: display_test,
)
