control_sources += files(
  'viv-document-edit.c',
  'viv-document-file.c',
  'viv-document-paste.c',
  'viv-document-selection.c',
  'viv-document-time.c',
  'viv-document.c',
  'viv-history.c',
  'viv-life-command.c',
  'viv-life-snapshot.c',
  'viv-paste.c',
  'viv-timeline.c',
  'viv-undo-state.c',
)
