render_sources += files(
  'viv-snake-art.c',
  'viv-snake-dots.c',
  'viv-snake-geometry.c',
  'viv-snake-portrait.c',
  'viv-snake-scenery.c',
  'viv-snake-sprite.c',
  'viv-snake-sprites.c',
  'viv-snake-themes.c',
)
