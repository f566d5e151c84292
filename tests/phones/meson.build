# The phone server and its page. Every connection is on loopback.

if not have_phones
  subdir_done()
endif

phone_helpers = declare_dependency(
  link_with: static_library('phone_helpers', 'caller.c', 'gathering.c', 'guest.c', c_args: test_paths, dependencies: app_dep),
  dependencies: app_dep,
)

foreach name : ['protocol', 'party', 'story', 'server', 'hosting']
  program = executable(
    'test_' + name, 'test_@0@.c'.format(name),
    link_args: name == 'server' ? ['-Wl,--wrap=clock_gettime'] : [],
    dependencies: [phone_helpers, driver_dep],
  )
  test(name, program, suite: 'phones', timeout: 300)
endforeach

foreach name : ['evening', 'languages', 'page', 'play', 'scripts', 'story', 'rivals', 'variants']
  test(
    'browser_' + name, find_program('browser/run.sh'),
    args: name,
    env: {'SCOUNDRELS': game.full_path()},
    depends: [game, sim],
    suite: 'phones',
    timeout: 600,
  )
endforeach

if cc.has_link_argument('-Wl,--wrap=painter_present')
  benchmark(
    'tap',
    executable('bench_tap', 'bench_tap.c', dependencies: phone_helpers, link_args: '-Wl,--wrap=painter_present'),
    env: {'SDL_VIDEODRIVER': 'dummy', 'SDL_AUDIODRIVER': 'dummy'},
    suite: 'phones',
    timeout: 300,
  )
endif
