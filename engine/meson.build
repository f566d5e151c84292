# The game without a screen. Use `engine_dep`.

engine_sources = []
foreach folder : ['base', 'cards', 'rules', 'odds', 'prompt', 'bots', 'rivals', 'trail', 'solver', 'record', 'story', 'coach', 'deals']
  subdir(folder)
endforeach

# The search bot is as strong as the rules are fast.
engine_options = get_option('optimization') == '2' ? ['optimization=3'] : []

engine = static_library(
  'engine', engine_sources,
  include_directories: root_include,
  dependencies: [jansson, maths, threads, unistring],
  override_options: engine_options,
)
engine_dep = declare_dependency(
  link_with: engine,
  include_directories: root_include,
  dependencies: [jansson, maths, threads, unistring],
)
