soup_tests = {'soups': ['soup'], 'soup-search': ['soup', 'threads']}

foreach name, suites : soup_tests
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: [control_dep, test_support_dep]),
    suite: suites,
    kwargs: glib_test,
  )
endforeach
