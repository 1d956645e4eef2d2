life_sources += files(
  'life-auto.c',
  'life-incremental.c',
  'life-plain.c',
  'life-stepper.c',
)
