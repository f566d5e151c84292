# The programs. All of the game but main() is a library, so that tests can drive it.

if for_windows
  assets_dir = get_option('bindir') / 'assets'
  assets_from_program = 'assets'
else
  assets_dir = get_option('datadir') / 'frontier-scoundrels'
  assets_from_program = '..' / assets_dir
endif
assets_args = [
  '-DASSETS_FROM_PROGRAM="@0@"'.format(assets_from_program),
  # A cross build's source tree is on another machine.
  '-DASSETS_IN_SOURCE="@0@"'.format(meson.is_cross_build() ? 'assets' : meson.project_source_root()),
]

app_sources = []
foreach folder : [
  'platform', 'cli', 'input', 'store', 'host', 'client', 'phones', 'shell', 'scenes', 'app',
  'scenarios',
]
  subdir(folder)
endforeach

app = static_library('app', app_sources, dependencies: [ui_dep, platform_dep, phones_libraries])
app_dep = declare_dependency(link_with: app, dependencies: [ui_dep, platform_dep])

game_sources = files('main.c')

subdir('bench')
subdir('sim')
subdir('packaging')
