# The game and its people, with no window.
app_sources += files(
  'autosave.c',
  'clock.c',
  'guests.c',
  'host.c',
  'lesson/deal.c',
  'lineup.c',
  'party.c',
  'seating.c',
  'session.c',
)

app_sources += custom_target(
  'tutorial_deck',
  input: 'lesson/deck.json',
  output: 'tutorial_deck.c',
  command: [embed, 'tutorial_deck', '@INPUT@'],
  capture: true,
)
