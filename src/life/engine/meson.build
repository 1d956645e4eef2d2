life_sources += files(
  'life-auto.c',
  'life-incremental.c',
  'life-stepper.c',
)
