render_sources += files(
  'viv-age-layer.c',
  'viv-bold.c',
  'viv-damage.c',
  'viv-grid-painter.c',
  'viv-hexagon-painter.c',
  'viv-hexagons.c',
  'viv-icons.c',
  'viv-life-painter.c',
  'viv-life-scene.c',
  'viv-sampler.c',
  'viv-viewport.c',
)
