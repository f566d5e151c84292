ui_sources += files('game_log.c', 'narrator.c')
