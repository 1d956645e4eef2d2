ui_sources += files(
  'viv-soup-dialog.c',
  'viv-soup-list.c',
  'viv-soup-row.c',
  'viv-soup-status.c',
  'viv-soup-tab.c',
)
ui_resources += gnome.compile_resources(
  'viv-soup-resources',
  'soup.gresource.xml',
  c_name: 'viv_soup',
)
