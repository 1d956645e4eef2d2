render_sources += files(
  'viv-export-gif.c',
  'viv-export-svg.c',
  'viv-export.c',
  'viv-frames.c',
  'viv-gif-colours.c',
  'viv-gun-loop.c',
  'viv-preview.c',
  'viv-scene.c',
)
