test('brush', executable('test_brush', 'test_brush.c', dependencies: driver_dep), suite: 'ui', timeout: 300)

# The longest test, so it starts first.
program = executable('test_layout', 'test_layout.c', dependencies: blank_dep)
test('layout', program, suite: 'ui', timeout: 600, priority: 1)
