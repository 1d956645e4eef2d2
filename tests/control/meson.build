document_testing_deps = [fake_clock_dep, scratch_dep, test_support_dep]
document_testing_dep = declare_dependency(
  link_with: static_library('document-testing', 'document-testing.c', dependencies: document_testing_deps),
  dependencies: document_testing_deps,
  include_directories: '.',
)

foreach name : ['document', 'life-controller', 'recovery', 'memory', 'crowd', 'going', 'learn']
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: document_testing_dep),
    suite: name == 'document' ? 'control' : ['control', 'threads'],
    kwargs: glib_test,
  )
endforeach

test(
  'address-space',
  executable('test-address-space', 'test-address-space.c', dependencies: document_testing_dep),
  suite: ['control', 'slow'],
  kwargs: glib_test,
)

test(
  'compare',
  executable('test-compare', 'test-compare.c', dependencies: document_testing_dep),
  suite: ['control', 'threads'],
  kwargs: glib_test,
)
