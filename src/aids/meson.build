app_sources += files('aids.c', 'hint.c', 'hint_words.c', 'notes.c', 'stagings.c')
