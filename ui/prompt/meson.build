ui_sources += files('wording.c')
