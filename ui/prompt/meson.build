ui_sources += files('hint_words.c', 'wording.c')
