foreach name : ['odds', 'aids']
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: support_dep)
  test(name, program, suite: 'aids', timeout: 300)
endforeach
