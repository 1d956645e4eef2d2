ui_sources += files(
  'viv-canvas.c',
  'viv-compat.c',
  'viv-number.c',
  'viv-page.c',
  'viv-rows.c',
  'viv-settings.c',
  'viv-shortcut.c',
)
