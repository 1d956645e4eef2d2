life_sources += files(
  'life-batch.c',
  'life-hashlife-engine.c',
  'life-hashlife.c',
  'life-small-squares.c',
  'life-squares.c',
  'life-streams.c',
)
