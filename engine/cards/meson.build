engine_sources += files(
  'card_reader.c',
  'card_text.c',
  'deck.c',
  'language.c',
  'rule_reader.c',
  'rule_text.c',
  'rule_vocabulary.c',
  'translation.c',
  'vocabulary.c',
)

foreach part : ['deck', 'deck_v1', 'variants']
  engine_sources += custom_target(
    'standard_' + part,
    input: part + '.json',
    output: 'standard_@0@.c'.format(part),
    command: [embed, 'standard_' + part, '@INPUT@'],
    capture: true,
  )
endforeach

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
