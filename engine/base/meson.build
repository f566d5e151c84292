engine_sources += files('error.c', 'loader.c', 'parallel.c', 'reader.c', 'text.c')

embed = executable('embed', 'embed.c', native: true)
