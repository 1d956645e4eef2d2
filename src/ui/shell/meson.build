ui_sources += files(
  'viv-application.c',
  'viv-key-router.c',
  'viv-window.c',
)
