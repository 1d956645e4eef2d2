foreach name, suites : {'rule-text': 'rule', 'finding': ['rule', 'threads'], 'archives': 'formats'}
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      c_args: '-DVIVARIUM_CLI="@0@"'.format(vivarium_cli.full_path()),
      dependencies: [formats_testing_dep, document_testing_dep, archive_dep],
      include_directories: include_directories('../formats'),
    ),
    depends: vivarium_cli,
    suite: suites,
    kwargs: glib_test,
  )
endforeach
