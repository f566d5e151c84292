app_sources += files('bench.c', 'timings.c')

# For `./run bench`.
executable(
  'bench-bare', 'bare.c', 'timings.c',
  include_directories: root_include,
  dependencies: [sdl, jansson],
  build_by_default: false,
)
soak_sources = files('soak.c')
