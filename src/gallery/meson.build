app_sources += files(
  'album.c',
  'credits.c',
  'gallery.c',
  'poster.c',
  'poster_scene.c',
  'racks.c',
  'stagings.c',
)
