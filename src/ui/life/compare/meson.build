ui_sources += files('viv-compare-pane.c', 'viv-compare-view.c')
ui_resources += gnome.compile_resources(
  'viv-compare-resources',
  'compare.gresource.xml',
  c_name: 'viv_compare',
)
