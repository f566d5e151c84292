ui_sources += files('hotspots.c', 'ui.c')
