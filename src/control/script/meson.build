control_sources += files(
  'viv-script-bridge.c',
  'viv-script-call-edit.c',
  'viv-script-call-files.c',
  'viv-script-call-layers.c',
  'viv-script-call-read.c',
  'viv-script-calls.c',
  'viv-script-cells.c',
  'viv-script-layers.c',
  'viv-script-message.c',
  'viv-script-process.c',
  'viv-script-tab.c',
  'viv-script.c',
)
control_sources += gnome.compile_resources(
  'viv-script-resources',
  'script.gresource.xml',
  c_name: 'viv_script',
)
