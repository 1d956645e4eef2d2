ui_sources += files(
  'viv-script-bar.c',
  'viv-script-dialogs.c',
  'viv-script-input.c',
  'viv-script-menu.c',
)
ui_resources += gnome.compile_resources(
  'viv-scripts-resources',
  'scripts.gresource.xml',
  c_name: 'viv_scripts',
)
