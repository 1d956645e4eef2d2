ui_sources += files('viv-state-colours.c', 'viv-state-palette.c', 'viv-swatch.c')
ui_resources += gnome.compile_resources(
  'viv-states-resources',
  'states.gresource.xml',
  c_name: 'viv_states',
)
