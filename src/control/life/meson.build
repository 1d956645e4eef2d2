control_sources += files(
  'viv-destination.c',
  'viv-life-controller.c',
  'viv-life-worker.c',
  'viv-speed.c',
)
