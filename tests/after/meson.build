after_support = static_library('after_support', 'support.c', dependencies: driver_dep)

foreach name : ['story', 'recap', 'statistics', 'saves']
  program = executable('test_' + name, 'test_@0@.c'.format(name),
                       link_with: after_support, dependencies: driver_dep)
  test(name, program, suite: 'after', timeout: 600)
endforeach
