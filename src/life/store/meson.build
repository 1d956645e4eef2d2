life_sources += files(
  'life-basics.c',
  'life-budget.c',
  'life-memory.c',
  'life-pattern-walk.c',
  'life-pattern.c',
  'life-pool.c',
  'life-store-budget.c',
  'life-store-collect.c',
  'life-store.c',
)
