life_sources += files(
  'life-batch.c',
  'life-hashlife-engine.c',
  'life-hashlife.c',
)
