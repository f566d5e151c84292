ui_sources += files(
  'font_files.c', 'fonts.c', 'icons.c', 'line_edit.c', 'stencils.c', 'text.c', 'wrap.c',
)
