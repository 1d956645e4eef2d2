ui_sources += files(
  'viv-brush-tools.c',
  'viv-fill-tool.c',
  'viv-label-tool.c',
  'viv-move-tool.c',
  'viv-pick-tool.c',
  'viv-select-tools.c',
  'viv-shape-tools.c',
  'viv-tool.c',
  'viv-tools.c',
)
