engine_sources += files('appraise.c', 'bot.c', 'normal.c')
