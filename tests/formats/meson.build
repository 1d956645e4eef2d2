formats_testing_dep = declare_dependency(
  link_with: static_library(
    'formats-testing',
    'formats-testing.c',
    dependencies: [formats_dep, test_support_dep],
  ),
  dependencies: [formats_dep, test_support_dep],
)

foreach name, suites : {
  'faults': 'formats',
  'golly': 'formats',
  'inputs': 'formats',
  'misreads': 'formats',
  'reading': 'formats',
  'round-trip': 'formats',
  'run': 'formats',
  'viewer': 'formats',
  'saving': 'formats',
  'size-limit': ['formats', 'slow'],
}
  test(
    name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      c_args: '-DVIVARIUM_CLI="@0@"'.format(vivarium_cli.full_path()),
      dependencies: formats_testing_dep,
    ),
    depends: name == 'run' ? vivarium_cli : [],
    suite: suites,
    kwargs: glib_test,
  )
endforeach

test(
  'table',
  executable(
    'test-table',
    'test-table.c',
    'toy-format.c',
    formats_table_source,
    c_args: '-DLIFE_MORE_FORMATS(ROW)=ROW(toy)',
    dependencies: [formats_testing_dep, config_dep],
    include_directories: formats_includes,
  ),
  suite: 'formats',
  kwargs: glib_test,
)

# The script "fuzz" builds and runs these with clang. Here they are only checked.
static_library(
  'fuzz-targets',
  'fuzz-archive.c',
  'fuzz-pattern.c',
  'fuzz-rule-file.c',
  'fuzz-rule.c',
  dependencies: formats_dep,
)
