foreach name : ['accidents', 'by_pad', 'by_touch', 'couch', 'whole_game']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: blank_dep)
  test(name, program, suite: 'app', timeout: 600)
endforeach

program = executable('test_secrets', 'test_secrets.c', link_args: '-Wl,--wrap=audio_play', dependencies: driver_dep)
test('secrets', program, suite: 'app', timeout: 600)

# These two stand in for a clock, a display and a window manager.
foreach name, calls : {
  'desktop': ['CreateWindow', 'GetWindowFlags'],
  'loop': [
    'Delay', 'GetCurrentDisplayMode', 'GetPerformanceCounter', 'GetPerformanceFrequency',
    'GetWindowDisplayIndex',
  ],
}
  program = executable(
    'test_' + name, 'test_@0@.c'.format(name),
    link_args: '-Wl,--wrap=SDL_' + ',--wrap=SDL_'.join(calls),
    dependencies: blank_dep,
  )
  test(name, program, suite: 'app', timeout: 600)
endforeach

test('command_line', python, args: [files('test_command_line.py'), game], suite: 'app', timeout: 300)

# For `./run bench pace`.
program = executable('bench_pace', 'bench_pace.c', dependencies: blank_dep)
benchmark('turns', program, suite: 'app', timeout: 1800)
program = executable('bench_look_aways', 'bench_look_aways.c', dependencies: blank_dep)
benchmark('look_aways', program, suite: 'app', timeout: 1800)
