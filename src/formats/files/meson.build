formats_sources += files(
  'life-formats.c',
  'life-pattern-file-read.c',
  'life-pattern-file-write.c',
  'life-pattern-file.c',
)

formats_table_source = files('life-formats.c')
