formats_sources += files(
  'life-apgcode-format.c',
  'life-dblife.c',
  'life-lif.c',
  'life-macrocell-read.c',
  'life-macrocell-write.c',
  'life-macrocell.c',
  'life-mcell.c',
  'life-plaintext.c',
  'life-rle-detect.c',
  'life-rle-header.c',
  'life-rle-read.c',
  'life-rle-write.c',
)
