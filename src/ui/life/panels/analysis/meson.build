ui_sources += files(
  'viv-analysis-group.c',
  'viv-analysis-panel.c',
  'viv-census-list.c',
  'viv-export-file.c',
  'viv-identity-card.c',
  'viv-identity-strings.c',
  'viv-period-map.c',
  'viv-population-graph.c',
  'viv-population-group.c',
  'viv-population-plot.c',
)
ui_resources += gnome.compile_resources(
  'viv-analysis-resources',
  'analysis.gresource.xml',
  c_name: 'viv_analysis',
)
