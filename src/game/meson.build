app_sources += files('games.c', 'keeping.c', 'session.c', 'thinker.c')
