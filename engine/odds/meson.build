engine_sources += files('card_count.c', 'evidence.c', 'safe_odds.c', 'standing.c')
