life_sources += files(
  'life-field.c',
  'life-tiles.c',
)
