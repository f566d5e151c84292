program = executable('test_gallery', 'test_gallery.c', dependencies: support_dep)
test('gallery', program, suite: 'gallery', timeout: 300)
