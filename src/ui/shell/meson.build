ui_sources += files(
  'viv-application.c',
  'viv-key-router.c',
  'viv-shortcuts-page.c',
  'viv-window.c',
)
