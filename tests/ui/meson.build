test(
  'sampler',
  executable('test-sampler', 'test-sampler.c', dependencies: [render_dep, test_support_dep]),
  suite: 'ui',
  kwargs: glib_test,
)

test(
  'looks',
  executable('test-looks', 'test-looks.c', dependencies: [render_dep, formats_dep]),
  suite: 'ui',
  kwargs: glib_test,
)

view_testing = static_library('view-testing', 'view-testing.c', dependencies: [document_testing_dep, ui_dep])

foreach name : ['life-view', 'shortcuts', 'tabs', 'tools']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    name == 'tools' ? ['toy-tool.c'] : [],
    dependencies: [document_testing_dep, ui_dep],
    link_with: view_testing,
  )
  test(name, with_display, args: [program, '--tap'], suite: 'ui', kwargs: display_test)
endforeach
