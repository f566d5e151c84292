project(
  'frontier-scoundrels', 'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=0.61',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=debugoptimized'],
)

cc = meson.get_compiler('c')
for_windows = host_machine.system() == 'windows'
add_project_arguments(
  '-D_POSIX_C_SOURCE=200809L',
  '-DSCOUNDRELS_VERSION="@0@"'.format(meson.project_version()),
  '-DSDL_DISABLE_IMMINTRIN_H', # unused, and most of the time it takes to read SDL.h
  '-ffp-contract=off', # a fused multiply-add rounds differently, and would change a seed's game
  '-Wno-missing-field-initializers', # fields that are left out are zero on purpose
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

# Includes are written from here: "engine/rules/game.h".
root_include = include_directories('.')

jansson = dependency('jansson')
maths = cc.find_library('m', required: false)
unistring = cc.find_library('unistring', has_headers: 'uninorm.h') # it has no pkg-config file
threads = dependency('threads')

subdir('engine')
subdir('ui')
subdir('src')

if for_windows
  program_link_args = '-Wl,--stack,8388608' # each thread's, as on Linux
else
  # Debugging symbols are most of an installed program.
  program_link_args = cc.get_supported_link_arguments('-Wl,--compress-debug-sections=zlib')
endif

game = executable(
  'scoundrels', game_sources,
  dependencies: app_dep, link_args: program_link_args, win_subsystem: 'windows', install: true,
)
sim = executable(
  'scoundrels-sim', sim_sources,
  dependencies: platform_dep, link_args: program_link_args, install: true,
)

subdir('tests')
