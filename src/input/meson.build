app_sources += files('desk.c', 'letter_board.c', 'pads.c')
