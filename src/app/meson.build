app_sources += files('app.c', 'launch.c', 'loop.c', 'options.c', 'scene.c')
