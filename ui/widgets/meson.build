ui_sources += files('controls.c', 'panels.c', 'popup.c', 'tooltip.c')
