test(
  'export',
  executable('test-export', 'test-export.c', dependencies: [render_dep, formats_dep]),
  suite: ['export', 'threads'],
  kwargs: glib_test,
)

test(
  'export-job',
  executable('test-export-job', 'test-export-job.c', dependencies: [render_dep, document_testing_dep]),
  suite: ['export', 'threads'],
  kwargs: glib_test,
)

test(
  'render-command',
  executable(
    'test-render-command',
    'test-render-command.c',
    dependencies: [render_dep, gio_dep, scratch_dep],
  ),
  depends: vivarium_cli,
  suite: 'export',
  kwargs: glib_test,
)
