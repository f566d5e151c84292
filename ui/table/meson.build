ui_sources += files(
  'bars.c',
  'board.c',
  'inspector.c',
  'layout.c',
  'offers.c',
  'parts/rival.c',
  'parts/scenery.c',
  'parts/seat.c',
  'parts/sheet.c',
  'parts/town.c',
  'parts/tray.c',
  'words.c',
)
