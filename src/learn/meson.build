tutorial_deck = custom_target(
  'tutorial_deck',
  input: 'tutorial/deck.json',
  output: 'tutorial_deck.c',
  command: [embed, 'tutorial_deck', '@INPUT@'],
  capture: true,
)

app_sources += tutorial_deck
app_sources += files(
  'demo/captions.c',
  'demo/demo.c',
  'guide.c',
  'stagings.c',
  'tips/tips.c',
  'tips/topics.c',
  'tutorial/farewell.c',
  'tutorial/lesson.c',
  'tutorial/tutorial.c',
  'voice.c',
)
