formats_sources += files(
  'life-text-convert.c',
  'life-text-lines.c',
  'life-text-listing.c',
  'life-text-tidy.c',
)
