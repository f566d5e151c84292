engine_sources += files('card_count.c', 'safe_odds.c')
