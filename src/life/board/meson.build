life_sources += files('life-board.c')
