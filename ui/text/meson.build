ui_sources += files('font_files.c', 'fonts.c', 'icons.c', 'text.c', 'wrap.c')
