render_sources += files(
  'viv-age-layer.c',
  'viv-damage.c',
  'viv-grid-painter.c',
  'viv-life-painter.c',
  'viv-life-scene.c',
  'viv-sampler.c',
  'viv-viewport.c',
)
