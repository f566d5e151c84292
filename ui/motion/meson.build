ui_sources += files('card_flights.c', 'flights.c', 'piece_flights.c', 'rule_flights.c', 'animator.c')
