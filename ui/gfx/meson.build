ui_sources += files(
  'canvas.c',
  'curve.c',
  'pictures.c',
  'raster/blit.c',
  'raster/image.c',
  'raster/packed.c',
  'raster/painter.c',
  'raster/rasteriser.c',
  'raster/sprites.c',
  'raster/tiles.c',
  'raster/workmate.c',
  'shapes.c',
)
