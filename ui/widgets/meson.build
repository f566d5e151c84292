ui_sources += files('controls.c', 'panels.c', 'tooltip.c')
