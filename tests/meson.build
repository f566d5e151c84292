check = dependency('check', required: get_option('tests'))
python = find_program('python3', required: get_option('tests'))
if not check.found() or not python.found()
  subdir_done()
endif

foreach folder : [
  'support', 'layers', 'engine', 'sim', 'host', 'ui', 'app', 'scenes', 'phones', 'ship', 'fuzz',
]
  subdir(folder)
endforeach
