app_sources += files('couch.c', 'hosting.c', 'lineup.c', 'seats.c')
