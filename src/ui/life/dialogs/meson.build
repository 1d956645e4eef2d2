ui_sources += files(
  'viv-export-dialog.c',
  'viv-export-labels.c',
  'viv-export-preview.c',
  'viv-information.c',
)
ui_resources += gnome.compile_resources(
  'viv-dialogs-resources',
  'dialogs.gresource.xml',
  c_name: 'viv_dialogs',
)
