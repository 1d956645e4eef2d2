control_sources += files(
  'viv-file-watch.c',
  'viv-open-document.c',
  'viv-recovery-slot.c',
  'viv-recovery.c',
  'viv-rule-watch.c',
  'viv-session.c',
)
