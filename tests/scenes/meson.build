foreach name : [
  'aids', 'coach', 'demo', 'front', 'gallery', 'manual', 'menus', 'recap', 'rivals', 'saves', 'statistics', 'table', 'tips',
  'ladder', 'lobby', 'overlays', 'pace', 'trail', 'tutorial', 'typing', 'variants',
]
  program = executable('test_' + name, 'test_@0@.c'.format(name), dependencies: blank_dep)
  test(name, program, suite: 'scenes', timeout: 600)
endforeach
