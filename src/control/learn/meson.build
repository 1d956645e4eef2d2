control_sources += files(
  'viv-course.c',
  'viv-progress.c',
  'viv-puzzle.c',
)
