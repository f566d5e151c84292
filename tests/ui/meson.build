foreach name : ['animator', 'blit', 'languages', 'cards', 'evidence_words', 'goal_text', 'log', 'lines', 'mood', 'painter', 'sprites', 'whole_frames']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: driver_dep)
  test(name, program, suite: 'ui', timeout: 300)
endforeach

program = executable('test_scripts', 'test_scripts.c', '../../src/sim/coverage.c', dependencies: driver_dep)
test('scripts', program, suite: 'ui', timeout: 300)

test('phrases', python, args: files('test_phrases.py'), suite: 'ui')

program = executable(
  'test_music', 'test_music.c',
  link_args: '-Wl,--wrap=Mix_LoadMUS,--wrap=Mix_LoadWAV,--wrap=Mix_OpenAudio,--wrap=Mix_PlayChannel',
  dependencies: driver_dep,
)
test('music', program, suite: 'ui', timeout: 300)

# The longest test, so it starts first.
program = executable('test_layout', 'test_layout.c', dependencies: blank_dep)
test('layout', program, suite: 'ui', timeout: 600, priority: 1)
