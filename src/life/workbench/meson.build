life_sources += files(
  'life-background.c',
  'life-formation.c',
  'life-look-ahead.c',
  'life-losses.c',
  'life-mapper-outcome.c',
  'life-mapper-ship.c',
  'life-mapper-still-life.c',
  'life-mapper.c',
  'life-placement.c',
  'life-trial.c',
)
