formats_sources += files(
  'life-recovery.c',
  'life-tab-list.c',
)
