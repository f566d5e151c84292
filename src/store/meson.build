app_sources += files('album.c', 'settings.c', 'shelf.c', 'statistics.c', 'store.c')
