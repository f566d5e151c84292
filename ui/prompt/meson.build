ui_sources += files('goal_text.c', 'hint_words.c', 'wording.c')
