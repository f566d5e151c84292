app_sources += files(
  'keyboard_mouse.c',
  'keymap.c',
  'letter_board.c',
  'pads.c',
  'presses.c',
  'text_keys.c',
)
