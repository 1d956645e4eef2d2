ui_sources += files(
  'viv-help-table.c',
  'viv-help-window.c',
)
manual = custom_target(
  output: 'manual.ui',
  depfile: 'manual.d',
  command: [find_program('make-manual.py'), meson.project_source_root(), '@OUTPUT@', '@DEPFILE@'],
)
ui_resources += gnome.compile_resources(
  'viv-help-resources',
  'help.gresource.xml',
  c_name: 'viv_help',
  dependencies: manual,
)
