render_sources += files(
  'viv-palette.c',
)
