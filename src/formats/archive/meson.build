formats_sources += files('life-archive.c')
