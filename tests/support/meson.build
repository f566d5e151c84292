# `checks_dep` is for every C test, and `driver_dep` for those that drive the whole program.
# `blank_dep` is `driver_dep` with blank pictures.

test_paths = [
  '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root()),
  '-DTEST_FIXTURES="@0@"'.format(meson.project_source_root() / 'tests' / 'fixtures'),
]

checks = static_library(
  'checks', 'checks.c', 'known_record.c',
  c_args: test_paths,
  dependencies: [engine_dep, check],
)
checks_dep = declare_dependency(
  link_with: checks,
  compile_args: test_paths,
  dependencies: check,
  sources: for_windows ? resources['scoundrels-sim'] : [], # its manifest makes paths UTF-8
)

driver = static_library(
  'driver', 'driver.c', 'files.c', 'known_game.c', 'screen.c', 'virtual_pad.c',
  c_args: '-DTEST_SCRATCH="@0@"'.format(meson.current_build_dir()),
  dependencies: [app_dep, checks_dep],
)
driver_dep = declare_dependency(link_with: driver, dependencies: [app_dep, checks_dep])

blank_dep = declare_dependency(
  link_whole: static_library('blank', 'blank_pictures.c', dependencies: driver_dep),
  link_args: '-Wl,--wrap=IMG_LoadSizedSVG_RW',
  dependencies: driver_dep,
)
