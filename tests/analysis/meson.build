analysis_tests = {
  'census': formats_dep,
  'commands': gio_dep,
  'following': [control_dep, fake_clock_dep],
  'growth': life_dep,
  'identify': life_dep,
  'look-ahead': control_dep,
  'population-history': control_dep,
  'traits': life_dep,
}

foreach name, dependency : analysis_tests
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      c_args: '-DVIVARIUM_CLI="@0@"'.format(vivarium_cli.full_path()),
      dependencies: [dependency, test_support_dep],
    ),
    depends: name == 'commands' ? vivarium_cli : [],
    suite: name == 'following' ? ['analysis', 'threads'] : 'analysis',
    kwargs: glib_test,
  )
endforeach
