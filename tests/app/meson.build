# Tests of the whole program. Others that drive it use `driver_dep`.

test_paths = [
  '-DTEST_SCRATCH="@0@"'.format(meson.current_build_dir()),
  '-DTEST_FIXTURES="@0@"'.format(meson.project_source_root() / 'tests' / 'fixtures'),
]
driver_dep = declare_dependency(
  link_with: static_library('driver', 'driver.c', 'virtual_pad.c', c_args: test_paths, dependencies: [app_dep, check]),
  compile_args: test_paths,
  dependencies: [app_dep, check],
)

blank_dep = declare_dependency(
  link_whole: static_library('blank', 'blank_pictures.c', dependencies: driver_dep),
  link_args: '-Wl,--wrap=IMG_LoadSizedSVG_RW',
  dependencies: driver_dep,
)

foreach name : ['couch', 'layout', 'secrets', 'table', 'whole_game']
  program = executable(
    'test_' + name, 'test_@0@.c'.format(name),
    dependencies: name == 'secrets' ? driver_dep : blank_dep,
  )
  test(name, program, suite: 'app', timeout: 600, priority: name == 'layout' ? 1 : 0)
endforeach

if python.found()
  test('command_line', python, args: [files('test_command_line.py'), game], suite: 'app', timeout: 300)
endif
