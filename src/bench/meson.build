app_sources += files('bench.c')
