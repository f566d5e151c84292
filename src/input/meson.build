app_sources += files('keyboard_mouse.c', 'letter_board.c', 'pads.c', 'text_keys.c')
