app_sources += files(
  'fingers.c',
  'keyboard_mouse.c',
  'keymap.c',
  'letter_board.c',
  'pads.c',
  'presses.c',
  'text_keys.c',
)
