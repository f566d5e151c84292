app_sources += files('learn.c')
