# How things look and sound. Use `ui_dep`.

sdl = [
  dependency('sdl2', version: '>=2.0.22', include_type: 'system'),
  dependency('SDL2_image', version: '>=2.6', include_type: 'system'),
  dependency('SDL2_mixer', version: '>=2.6', include_type: 'system'),
  dependency('SDL2_ttf', version: '>=2.0.18', include_type: 'system'),
]

ui_sources = []
foreach folder : ['base', 'audio', 'lang', 'prompt', 'log', 'gfx', 'text', 'core', 'widgets', 'cards', 'table', 'motion']
  subdir(folder)
endforeach

ui = static_library('ui', ui_sources, dependencies: [engine_dep, sdl])
ui_dep = declare_dependency(link_with: ui, dependencies: [engine_dep, sdl])
