app_sources += files('after.c')
