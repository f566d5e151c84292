ui_sources += files('card_flights.c', 'flights.c', 'piece_flights.c', 'animator.c')
