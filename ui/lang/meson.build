ui_sources += files('evidence_words.c', 'phrases.c', 'rival_words.c', 'standing_words.c')
