game_sources += files('bench.c', 'timings.c')

# For `./run bench`.
foreach name : ['idle-pad', 'playthrough', 'soak']
  executable('bench-' + name, name.underscorify() + '.c', dependencies: app_dep, build_by_default: false)
endforeach
executable(
  'bench-bare', 'bare.c', 'timings.c',
  include_directories: root_include,
  dependencies: [sdl, jansson],
  build_by_default: false,
)
