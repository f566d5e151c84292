ui_sources += files('evidence_words.c', 'phrases.c', 'standing_words.c')
