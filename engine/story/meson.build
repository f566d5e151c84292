engine_sources += files(
  'achievements.c',
  'awards.c',
  'playback.c',
  'story.c',
  'turn_so_far.c',
  'workings.c',
)
