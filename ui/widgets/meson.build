ui_sources += files('controls.c', 'panels.c', 'spots.c', 'tooltip.c')
