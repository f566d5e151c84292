ui_sources += files('controls.c', 'field.c', 'panels.c', 'popup.c', 'tooltip.c')
