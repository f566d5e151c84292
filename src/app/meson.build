app_sources += files(
  'app.c',
  'dispatch.c',
  'launch.c',
  'loop.c',
  'options.c',
  'presence.c',
  'touch.c',
  'window.c',
)
