ui_sources += files(
  'viv-life-files.c',
  'viv-life-page.c',
  'viv-preferences.c',
  'viv-recent-files.c',
  'viv-status-bar.c',
)
ui_resources += gnome.compile_resources(
  'viv-life-resources',
  'life.gresource.xml',
  c_name: 'viv_life',
)
