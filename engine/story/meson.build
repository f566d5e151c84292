engine_sources += files('awards.c', 'playback.c', 'story.c')
