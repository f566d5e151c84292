app_sources += files(
  'collection.c',
  'decks.c',
  'game_id.c',
  'phones_file.c',
  'regulars.c',
  'save_files.c',
  'saves.c',
  'settings.c',
  'statistics.c',
  'store.c',
)
