foreach name : ['by_pad', 'demo', 'tips', 'tutorial']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'learn', timeout: 600)
endforeach
