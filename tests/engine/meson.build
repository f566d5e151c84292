engine_tests = executable(
  'engine-tests',
  files(
    'base/test_error.c',
    'bots/test_bots.c',
    'bots/test_dice.c',
    'bots/test_reading.c',
    'cards/test_card_text.c',
    'cards/test_deck.c',
    'cards/test_jobs.c',
    'cards/test_traits.c',
    'main.c',
    'odds/test_card_count.c',
    'odds/test_evidence.c',
    'odds/test_safe_odds.c',
    'prompt/test_payout.c',
    'record/test_record.c',
    'record/test_wire.c',
    'rules/test_chains.c',
    'rules/test_day.c',
    'rules/test_events.c',
    'rules/test_properties.c',
    'rules/test_safes.c',
    'rules/test_setup.c',
    'rules/test_turn.c',
    'story/test_playback.c',
    'story/test_story.c',
    'story/test_turn_so_far.c',
    'support/invariants.c',
    'support/random_cases.c',
    'support/position.c',
  ),
  dependencies: [engine_dep, checks_dep],
)

foreach name : [
  'setup', 'turn', 'safes', 'day', 'chains', 'events', 'properties',
  'deck', 'card_text', 'traits', 'jobs', 'record', 'wire', 'bots', 'reading',
  'evidence', 'turn_so_far',
  'safe_odds', 'card_count', 'story', 'playback', 'error', 'payout', 'dice',
]
  test(name, engine_tests, env: {'CK_RUN_CASE': name}, suite: 'engine', timeout: 300)
endforeach
