app_sources += files('platform.c')
