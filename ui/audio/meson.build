ui_sources += files('audio.c')
