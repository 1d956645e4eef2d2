ui_sources += files(
  'viv-board-panel.c',
  'viv-edit-panel.c',
  'viv-folder-bar.c',
  'viv-grid-group.c',
  'viv-library-panel.c',
  'viv-library-tile.c',
  'viv-life-sidebar.c',
  'viv-panels.c',
  'viv-rule-group.c',
  'viv-speed-control.c',
  'viv-toolbox.c',
)
ui_resources += gnome.compile_resources(
  'viv-panels-resources',
  'panels.gresource.xml',
  c_name: 'viv_panels',
)
