app_sources += files('couch.c', 'labels.c', 'names.c', 'scene.c', 'shell.c', 'toast.c', 'typing.c')
