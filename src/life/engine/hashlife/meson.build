life_sources += files(
  'life-batch.c',
  'life-byte-square.c',
  'life-hashlife-engine.c',
  'life-hashlife.c',
  'life-squares.c',
  'life-streams.c',
)
