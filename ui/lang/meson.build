ui_sources += files('evidence_words.c', 'phrases.c')
