# The programs. All of the game but main() is a library, so that tests can drive it.

subdir('sim')
subdir('phones')

assets_dir = get_option('datadir') / 'frontier-scoundrels'

app_sources = files(
  'app/app.c',
  'app/couch.c',
  'app/games.c',
  'app/hosting.c',
  'app/launch.c',
  'app/loop.c',
  'app/options.c',
  'app/scene.c',
  'game/session.c',
  'game/thinker.c',
  'input/desk.c',
  'input/letter_board.c',
  'input/pads.c',
  'platform/platform.c',
  'scenes/menus/keys.c',
  'scenes/menus/pads_scene.c',
  'scenes/menus/pause.c',
  'scenes/menus/phones_scene.c',
  'scenes/menus/reference.c',
  'scenes/menus/settings_scene.c',
  'scenes/menus/setup.c',
  'scenes/menus/title.c',
  'scenes/table/choices.c',
  'scenes/table/flow.c',
  'scenes/table/log.c',
  'scenes/table/scoring.c',
  'scenes/table/showdown.c',
  'scenes/table/table_scene.c',
  'scenes/table/talk.c',
  'staging/script.c',
  'staging/staging.c',
  'store/settings.c',
  'store/store.c',
)

foreach feature : ['after', 'aids', 'bench', 'gallery', 'learn', 'manual']
  subdir(feature)
endforeach

app = static_library(
  'app', app_sources, phones_sources,
  c_args: [
    '-DASSETS_FROM_PROGRAM="../@0@"'.format(assets_dir),
    '-DASSETS_IN_SOURCE="@0@"'.format(meson.project_source_root()),
  ],
  dependencies: [ui_dep, phones_libraries],
)
app_dep = declare_dependency(link_with: app, dependencies: ui_dep)
game_sources = files('main.c')
