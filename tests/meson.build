check = dependency('check', required: get_option('tests'))
python = find_program('python3', required: get_option('tests'))
if not check.found() or not python.found()
  subdir_done()
endif

# The other suites need POSIX.
foreach folder : for_windows ? ['support', 'engine', 'windows'] : [
  'support', 'layers', 'engine', 'sim', 'host', 'ui', 'app', 'scenes', 'phones', 'ship', 'fuzz',
  'windows',
]
  subdir(folder)
endforeach
