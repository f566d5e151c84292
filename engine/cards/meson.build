engine_sources += files('card_reader.c', 'card_text.c', 'deck.c', 'language.c', 'vocabulary.c')

engine_sources += custom_target(
  'standard_deck',
  input: 'deck.json',
  output: 'standard_deck.c',
  command: [embed, 'standard_deck', '@INPUT@'],
  capture: true,
)
