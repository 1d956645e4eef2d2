ui_sources += files(
  'viv-archive-list.c',
  'viv-rule-banner.c',
  'viv-rule-places.c',
  'viv-transition-button.c',
  'viv-transitions-dialog.c',
)
ui_resources += gnome.compile_resources(
  'viv-rules-resources',
  'rules.gresource.xml',
  c_name: 'viv_rules',
)
