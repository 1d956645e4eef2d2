render_sources += files(
  'viv-snake-art.c',
  'viv-snake-geometry.c',
  'viv-snake-scenery.c',
  'viv-snake-sprite.c',
  'viv-snake-sprites.c',
)
