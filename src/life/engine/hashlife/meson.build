life_sources += files(
  'life-batch.c',
  'life-fine-tree.c',
  'life-hashlife-engine.c',
  'life-hashlife.c',
  'life-recursion.c',
  'life-solver.c',
  'life-squares.c',
  'life-streams.c',
)
