ui_sources += files('spots.c', 'widgets.c')
