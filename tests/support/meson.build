# For tests that drive the whole program. `blank_dep` is `driver_dep` with blank pictures.

test_paths = [
  '-DTEST_SCRATCH="@0@"'.format(meson.current_build_dir()),
  '-DTEST_FIXTURES="@0@"'.format(meson.project_source_root() / 'tests' / 'fixtures'),
]

driver = static_library(
  'driver', 'driver.c', 'known_game.c', 'virtual_pad.c',
  c_args: test_paths,
  dependencies: [app_dep, check],
)
driver_dep = declare_dependency(
  link_with: driver,
  compile_args: test_paths,
  dependencies: [app_dep, check],
)

blank_dep = declare_dependency(
  link_whole: static_library('blank', 'blank_pictures.c', dependencies: driver_dep),
  link_args: '-Wl,--wrap=IMG_LoadSizedSVG_RW',
  dependencies: driver_dep,
)
