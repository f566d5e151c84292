ui_sources += files('fonts.c', 'icons.c', 'text.c', 'wrap.c')
