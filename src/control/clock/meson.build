control_sources += files(
  'viv-clock.c',
  'viv-controller.c',
)
