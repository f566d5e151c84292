app_sources += files('collection.c', 'settings.c', 'shelf.c', 'statistics.c', 'store.c')
