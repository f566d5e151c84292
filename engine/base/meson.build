engine_sources += files('date.c', 'error.c', 'folder.c', 'loader.c', 'parallel.c', 'plural.c', 'reader.c', 'text.c', 'unicode.c')

embed = executable('embed', 'embed.c', native: true)
