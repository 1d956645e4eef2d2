ui_sources += files(
  'viv-snake-banner.c',
  'viv-snake-choices.c',
  'viv-snake-page-files.c',
  'viv-snake-page.c',
  'viv-snake-patches.c',
  'viv-snake-score-row.c',
  'viv-snake-session.c',
  'viv-snake-sidebar.c',
  'viv-snake-status.c',
  'viv-snake-steering.c',
  'viv-snake-view.c',
  'viv-snake-strings.c',
)
ui_resources += gnome.compile_resources(
  'viv-snake-resources',
  'snake.gresource.xml',
  c_name: 'viv_snake',
)
