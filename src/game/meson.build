app_sources += files('demo.c', 'games.c', 'keeping.c', 'session.c', 'thinker.c')
