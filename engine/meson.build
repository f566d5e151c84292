# The game without a screen. Use `engine_dep`.

embed = executable('embed', 'cards/embed.c', native: true)
standard_deck = custom_target(
  'standard_deck',
  input: 'cards/deck.json',
  output: 'standard_deck.c',
  command: [embed, 'standard_deck', '@INPUT@'],
  capture: true,
)

engine_sources = files(
  'cards/card_reader.c',
  'cards/card_text.c',
  'cards/deck.c',
  'cards/vocabulary.c',
  'json/reader.c',
  'record/record.c',
  'record/record_json.c',
  'record/wire.c',
  'record/wire_view.c',
  'rules/error.c',
  'rules/event.c',
  'rules/move.c',
  'rules/names.c',
  'rules/play/abilities.c',
  'rules/play/day.c',
  'rules/play/deal.c',
  'rules/play/decisions.c',
  'rules/play/effects.c',
  'rules/play/game.c',
  'rules/play/ledger.c',
  'rules/play/poker.c',
  'rules/play/safes.c',
  'rules/play/saloon.c',
  'rules/table.c',
  'rules/view.c',
)
subdir('bots')
subdir('story')
subdir('odds')

# The search bot is as strong as the rules are fast.
engine_options = get_option('optimization') == '2' ? ['optimization=3'] : []

engine = static_library(
  'engine', engine_sources, standard_deck,
  include_directories: root_include,
  dependencies: [jansson, maths, threads],
  override_options: engine_options,
)
engine_dep = declare_dependency(
  link_with: engine,
  include_directories: root_include,
  dependencies: [jansson, maths, threads],
)
