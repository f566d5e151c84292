app_sources += files(
  'camera.c',
  'screens/aids.c',
  'screens/ending.c',
  'screens/gallery.c',
  'screens/guide.c',
  'screens/lobby.c',
  'screens/manual.c',
  'screens/rivals.c',
  'screens/table.c',
  'screens/variants.c',
  'script.c',
  'scenario.c',
)
