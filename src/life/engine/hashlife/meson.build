life_sources += files(
  'life-batch.c',
  'life-hashlife.c',
)
