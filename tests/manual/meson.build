program = executable('test_manual', 'test_manual.c', dependencies: support_dep)
test('manual', program, suite: 'manual', timeout: 600)
