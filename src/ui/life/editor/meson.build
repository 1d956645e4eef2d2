ui_sources += files(
  'viv-board-overlay.c',
  'viv-clip-provider.c',
  'viv-editor-keys.c',
  'viv-editor-map.c',
  'viv-editor-paste.c',
  'viv-editor-stroke.c',
  'viv-editor.c',
  'viv-life-actions.c',
  'viv-life-clipboard.c',
  'viv-life-pointer.c',
  'viv-shift-dialog.c',
)
ui_resources += gnome.compile_resources(
  'viv-editor-resources',
  'editor.gresource.xml',
  c_name: 'viv_editor',
)
