check = dependency('check', required: get_option('tests'))
if not check.found()
  subdir_done()
endif

subdir('engine')
foreach suite : ['app', 'after', 'aids', 'gallery', 'learn', 'manual', 'phones', 'ship', 'fuzz']
  subdir(suite)
endforeach
