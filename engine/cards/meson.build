engine_sources += files(
  'card_reader.c',
  'card_text.c',
  'deck.c',
  'language.c',
  'translation.c',
  'vocabulary.c',
)

engine_sources += custom_target(
  'standard_deck',
  input: 'deck.json',
  output: 'standard_deck.c',
  command: [embed, 'standard_deck', '@INPUT@'],
  capture: true,
)

# The standard deck's two languages are built in, so the engine needs no files.
foreach code : ['en', 'zh']
  engine_sources += custom_target(
    'language_' + code,
    input: 'languages' / code + '.json',
    output: 'language_@0@.c'.format(code),
    command: [embed, 'language_' + code, '@INPUT@'],
    capture: true,
  )
endforeach
