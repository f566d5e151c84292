ui_sources += files('audio.c', 'jukebox.c')
