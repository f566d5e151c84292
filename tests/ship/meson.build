# What shipping needs: nothing is lost, and the installed game.

ship_support = static_library('ship_support', 'support.c', dependencies: driver_dep)
foreach name : ['autosave', 'damage', 'kills', 'threads', 'trouble']
  program = executable(
    'test_' + name, 'test_@0@.c'.format(name),
    c_args: '-D_DEFAULT_SOURCE', # for syscall()
    link_with: ship_support,
    dependencies: driver_dep,
  )
  test(name, program, suite: 'ship', timeout: 300)
endforeach

test(
  'install', python,
  args: [files('test_install.py'), meson.project_build_root()],
  depends: [game, sim],
  suite: 'ship',
  timeout: 300,
)
