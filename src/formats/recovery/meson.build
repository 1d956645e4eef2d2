formats_sources += files(
  'life-recovery.c',
)
