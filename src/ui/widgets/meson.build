ui_sources += files(
  'viv-canvas.c',
  'viv-number.c',
  'viv-page.c',
  'viv-rows.c',
  'viv-settings.c',
  'viv-shortcut.c',
  'viv-spin-row.c',
  'viv-toast-area.c',
)
ui_compat_sources = files(
  'viv-compat-dialogs.c',
  'viv-compat-drops.c',
  'viv-compat-layout.c',
  'viv-compat-shortcuts.c',
  'viv-compat.c',
)
ui_resources += gnome.compile_resources(
  'viv-widgets-resources',
  'widgets.gresource.xml',
  c_name: 'viv_widgets',
)
