engine_sources += files('error.c', 'parallel.c', 'reader.c')

embed = executable('embed', 'embed.c', native: true)
