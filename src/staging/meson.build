app_sources += files(
  'screens/aids.c',
  'screens/ending.c',
  'screens/gallery.c',
  'screens/guide.c',
  'screens/manual.c',
  'script.c',
  'staging.c',
)
