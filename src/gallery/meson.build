app_sources += files('gallery.c')
