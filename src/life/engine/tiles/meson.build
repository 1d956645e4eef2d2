life_sources += files(
  'life-field.c',
  'life-tiles-engine.c',
  'life-tiles.c',
)
