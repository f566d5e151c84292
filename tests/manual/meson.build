test('manual', executable('test_manual', 'test_manual.c', dependencies: driver_dep), suite: 'app', timeout: 600)
