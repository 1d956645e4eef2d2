formats_sources += files(
  'life-buffer.c',
  'life-file-read.c',
  'life-file-replace.c',
  'life-gzip.c',
  'life-progress-range.c',
  'life-temporary.c',
)
