game_sources += files('bench.c', 'timings.c')

# For `./run bench`.
executable('bench-soak', 'soak.c', dependencies: app_dep, build_by_default: false)
executable(
  'bench-bare', 'bare.c', 'timings.c',
  include_directories: root_include,
  dependencies: [sdl, jansson],
  build_by_default: false,
)
