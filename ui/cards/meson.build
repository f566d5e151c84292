ui_sources += files('large_card.c', 'layers.c', 'pieces.c', 'small_card.c')
