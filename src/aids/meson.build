app_sources += files('aids.c')
