ui_sources += files('large_card.c', 'layers.c', 'mood.c', 'pieces.c', 'small_card.c')
