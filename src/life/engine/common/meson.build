life_sources += files(
  'life-engine.c',
  'life-patch.c',
  'life-run.c',
  'life-seams.c',
  'life-thread-pool.c',
)
