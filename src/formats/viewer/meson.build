formats_sources += files('life-viewer-paste.c', 'life-viewer-script.c', 'life-viewer-words.c')
