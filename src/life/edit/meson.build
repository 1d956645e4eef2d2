life_sources += files(
  'life-builder.c',
  'life-combine.c',
  'life-crop.c',
  'life-figure.c',
  'life-flood.c',
  'life-hexagonal.c',
  'life-magnify.c',
  'life-memo.c',
  'life-shape.c',
  'life-soup.c',
  'life-transform.c',
  'life-tree.c',
)
