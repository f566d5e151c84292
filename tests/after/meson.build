# The driver with support.h and blank pictures, for the tests of all the game-night features.
support_dep = declare_dependency(
  link_with: static_library('support', 'support.c', dependencies: driver_dep),
  dependencies: blank_dep,
)

foreach name : ['story', 'recap', 'statistics', 'saves']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'after', timeout: 600)
endforeach
