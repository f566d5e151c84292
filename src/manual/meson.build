app_sources += files(
  'props.c',
  'rulebook.c',
  'sets.c',
  'stagings.c',
  'teach.c',
  'topic.c',
  'topics/bluffing.c',
  'topics/crew.c',
  'topics/days.c',
  'topics/opening.c',
  'topics/safes.c',
)
