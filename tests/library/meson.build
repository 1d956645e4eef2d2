scratch_dep = declare_dependency(sources: files('scratch.c'), include_directories: '.')

test(
  'catalogue',
  executable('test-catalogue', 'test-catalogue.c', dependencies: control_dep),
  suite: ['library', 'slow'],
  kwargs: glib_test,
)
test(
  'library',
  executable('test-library', 'test-library.c', dependencies: [control_dep, scratch_dep]),
  suite: ['library', 'threads'],
  kwargs: glib_test,
)
test(
  'folders',
  executable('test-folders', 'test-folders.c', dependencies: [control_dep, scratch_dep]),
  suite: 'library',
  kwargs: glib_test,
)
test(
  'circuits',
  executable('test-circuits', 'test-circuits.c', dependencies: [control_dep, test_support_dep]),
  suite: 'library',
  kwargs: glib_test,
)
