formats_sources += files(
  'life-reader-detect.c',
  'life-reader-left-out.c',
  'life-reader-remarks.c',
  'life-reader-viewer.c',
  'life-reader.c',
  'life-rows.c',
  'life-writer-runs.c',
  'life-writer.c',
)
