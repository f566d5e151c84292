ui_sources += files('fonts.c', 'text.c', 'wrap.c')
