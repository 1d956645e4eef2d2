life_sources += files(
  'life-hensel.c',
  'life-named-rules.c',
  'life-notation-counts.c',
  'life-notation-map.c',
  'life-number.c',
  'life-rule.c',
  'life-topology.c',
)
