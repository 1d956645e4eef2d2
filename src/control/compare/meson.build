control_sources += files(
  'viv-comparison.c',
  'viv-difference.c',
  'viv-parting.c',
)
