# How things look and sound. Use `ui_dep`.

sdl = [
  dependency('sdl2', version: '>=2.0.18', include_type: 'system'),
  dependency('SDL2_image', version: '>=2.6', include_type: 'system'),
  dependency('SDL2_mixer', include_type: 'system'),
  dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system'),
]

ui_sources = files(
  'assets.c',
  'audio/audio.c',
  'cards/large_card.c',
  'cards/layers.c',
  'cards/pieces.c',
  'cards/small_card.c',
  'gfx/brush.c',
  'gfx/canvas.c',
  'gfx/painter.c',
  'gfx/pictures.c',
  'gfx/rasteriser.c',
  'gfx/shapes.c',
  'gfx/sprites.c',
  'lang/phrases.c',
  'motion/card_flights.c',
  'motion/flights.c',
  'motion/piece_flights.c',
  'motion/stage.c',
  'table/bars.c',
  'table/board.c',
  'table/inspector.c',
  'table/layout.c',
  'table/offers.c',
  'table/rival.c',
  'table/scenery.c',
  'table/seat.c',
  'table/sheet.c',
  'table/town.c',
  'table/tray.c',
  'table/words.c',
  'text/fonts.c',
  'text/text.c',
  'text/wrap.c',
  'ui.c',
  'widgets/spots.c',
  'widgets/widgets.c',
)

ui = static_library('ui', ui_sources, dependencies: [engine_dep, sdl])
ui_dep = declare_dependency(link_with: ui, dependencies: [engine_dep, sdl])
