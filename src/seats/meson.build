app_sources += files('couch.c', 'hosting.c')
