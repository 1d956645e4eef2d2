control_sources += files(
  'viv-life-controller.c',
  'viv-life-worker.c',
  'viv-speed.c',
)
