engine_tests = executable(
  'engine-tests',
  files(
    'bots/test_bots.c',
    'bots/test_reading.c',
    'cards/test_card_text.c',
    'cards/test_deck.c',
    'cards/test_jobs.c',
    'cards/test_traits.c',
    'main.c',
    'record/test_record.c',
    'record/test_wire.c',
    'rules/test_chains.c',
    'rules/test_day.c',
    'rules/test_properties.c',
    'rules/test_safes.c',
    'rules/test_turn.c',
    'support/invariants.c',
    'support/random_cases.c',
    'support/stage.c',
  ),
  dependencies: [engine_dep, checks_dep],
)

foreach name : [
  'turn', 'safes', 'day', 'chains', 'properties',
  'deck', 'card_text', 'traits', 'jobs', 'record', 'wire', 'bots', 'reading',
]
  test(name, engine_tests, env: {'CK_RUN_CASE': name}, suite: 'engine', timeout: 300)
endforeach

foreach name : ['odds', 'story']
  program = executable('test_' + name, name / 'test_@0@.c'.format(name), dependencies: driver_dep)
  test(name, program, suite: 'engine', timeout: 300)
endforeach
