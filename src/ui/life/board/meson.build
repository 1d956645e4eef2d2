ui_sources += files(
  'viv-guides.c',
  'viv-labels.c',
  'viv-life-view.c',
  'viv-pending-strokes.c',
  'viv-theme.c',
  'viv-thumbnail.c',
)
