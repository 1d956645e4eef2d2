ui_sources += files(
  'viv-legend.c',
  'viv-placement-list.c',
  'viv-workbench-marks.c',
  'viv-workbench.c',
)
ui_resources += gnome.compile_resources(
  'viv-workbench-resources',
  'workbench.gresource.xml',
  c_name: 'viv_workbench',
)
