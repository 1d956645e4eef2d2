ui_sources += files('viv-snake-speaker.c', 'viv-snake-synth.c')
