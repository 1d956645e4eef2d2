ui_sources += files(
  'viv-go-to.c',
  'viv-life-compare.c',
  'viv-life-files.c',
  'viv-life-page.c',
  'viv-life-saving.c',
  'viv-life-scripts.c',
  'viv-life-tab.c',
  'viv-life-tabs.c',
  'viv-preferences.c',
  'viv-recent-files.c',
  'viv-status-bar.c',
  'viv-tab-defaults.c',
)
ui_resources += gnome.compile_resources(
  'viv-life-resources',
  'life.gresource.xml',
  c_name: 'viv_life',
)
