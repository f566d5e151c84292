# The Host alone, with no window.

evening = static_library('evening', 'evening.c', 'party.c', dependencies: driver_dep)
foreach name : ['deals', 'failed_writes', 'people', 'progress', 'rivals', 'secrets', 'stops', 'whole_game']
  program = executable(
    'test_' + name, 'test_@0@.c'.format(name),
    c_args: '-D_DEFAULT_SOURCE', # for symlink()
    link_args: name == 'failed_writes' ? ['-Wl,--wrap=fsync,--wrap=rename'] : [],
    link_with: evening,
    dependencies: driver_dep,
  )
  test('host_' + name, program, suite: 'host', timeout: 300)
endforeach
