formats_sources += files(
  'snake-key-file.c',
  'snake-maze-file.c',
  'snake-record.c',
  'snake-replay-file.c',
  'snake-scores.c',
)
