formats_sources += files('life-format.h', 'life-pattern-contents.h')
