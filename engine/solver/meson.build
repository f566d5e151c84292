engine_sources += files('choices.c', 'outcomes.c', 'proof.c', 'search.c')
