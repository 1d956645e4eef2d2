foreach name : ['families', 'marks']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [step_testing_dep, control_dep]),
    suite: 'rule',
    kwargs: glib_test,
  )
endforeach

test(
  'range',
  executable('test-range', 'test-range.c', dependencies: [step_testing_dep, formats_dep]),
  suite: ['rule', 'threads'],
  kwargs: glib_test,
)
