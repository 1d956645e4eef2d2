control_sources += files(
  'viv-daily.c',
  'viv-levels.c',
  'viv-mazes.c',
  'viv-snake-archive.c',
  'viv-snake-controller.c',
  'viv-snake-match.c',
  'viv-snake-records-game.c',
  'viv-snake-records-mazes.c',
  'viv-snake-records.c',
)
control_sources += maze_resources
