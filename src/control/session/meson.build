control_sources += files(
  'viv-recovery-slot.c',
  'viv-recovery.c',
)
