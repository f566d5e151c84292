app_sources += files(
  'app.c',
  'labels.c',
  'launch.c',
  'loop.c',
  'options.c',
  'scene.c',
  'toast.c',
  'typing.c',
)
