ui_sources += files('brief.c', 'deck_cycle.c', 'faces.c', 'large_card.c', 'layers.c', 'lines.c', 'mood.c', 'pieces.c', 'rule_cards.c', 'small_card.c')
