ui_sources += files('assets.c')
