engine_sources += files('awards.c', 'playback.c', 'story.c', 'turn_so_far.c')
