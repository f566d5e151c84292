# The game and its people, with no window.
app_sources += files(
  'alone.c',
  'autosave.c',
  'choosing.c', 'clock.c',
  'credit.c',
  'daily_try.c',
  'deals.c',
  'guesses.c',
  'guests.c',
  'host.c',
  'joining.c',
  'lesson/deal.c',
  'lineup.c',
  'lobby.c',
  'names.c',
  'noting.c',
  'party.c',
  'petition.c',
  'profiles.c',
  'seating.c',
  'session.c',
  'standings.c',
)

app_sources += custom_target(
  'tutorial_deck',
  input: 'lesson/deck.json',
  output: 'tutorial_deck.c',
  command: [embed, 'tutorial_deck', '@INPUT@'],
  capture: true,
)
