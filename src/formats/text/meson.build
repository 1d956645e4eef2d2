formats_sources += files(
  'life-text-decode.c',
  'life-text-lines.c',
  'life-text-tidy.c',
)
