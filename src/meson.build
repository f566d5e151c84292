# The programs. All of the game but main() is a library, so that tests can drive it.

assets_dir = get_option('datadir') / 'frontier-scoundrels'
assets_args = [
  '-DASSETS_FROM_PROGRAM="../@0@"'.format(assets_dir),
  '-DASSETS_IN_SOURCE="@0@"'.format(meson.project_source_root()),
]

app_sources = []
foreach folder : [
  'platform', 'cli', 'input', 'store', 'host', 'client', 'phones', 'shell', 'scenes', 'app',
  'scenarios',
]
  subdir(folder)
endforeach

app = static_library(
  'app', app_sources,
  c_args: assets_args,
  dependencies: [ui_dep, phones_libraries],
)
app_dep = declare_dependency(link_with: app, dependencies: ui_dep)

game_sources = files('main.c')

subdir('bench')
subdir('sim')
subdir('packaging')
