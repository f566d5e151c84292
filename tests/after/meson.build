# The driver with support.h and blank pictures, for the tests of all the game-night features.
support_dep = declare_dependency(
  link_whole: static_library('support', 'support.c', 'blank_pictures.c', dependencies: driver_dep),
  link_args: '-Wl,--wrap=IMG_LoadSizedSVG_RW',
  dependencies: driver_dep,
)

foreach name : ['story', 'recap', 'statistics', 'saves']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'after', timeout: 600)
endforeach
