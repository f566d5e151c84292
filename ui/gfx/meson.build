ui_sources += files(
  'canvas.c',
  'pictures.c',
  'raster/brush.c',
  'raster/image.c',
  'raster/painter.c',
  'raster/rasteriser.c',
  'raster/sprites.c',
  'shapes.c',
)
