ui_sources += files('phrases.c')
