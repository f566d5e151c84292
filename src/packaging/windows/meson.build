# Each program's icon, manifest and version.

icon_sizes = []
foreach size : ['16', '24', '32', '48', '64', '256']
  icon_sizes += custom_target(
    input: top / 'art' / 'scenes' / 'icon.svg',
    output: 'icon-@0@.png'.format(size),
    command: [find_program('rsvg-convert'), '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_sizes,
  output: 'icon.ico',
  command: [find_program('icotool'), '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

resources = {}
foreach name, description : {
  'scoundrels': 'Frontier Scoundrels',
  'scoundrels-sim': 'Frontier Scoundrels simulator',
}
  script = configure_file(
    input: 'program.rc.in',
    output: name + '.rc',
    configuration: {
      'name': name,
      'description': description,
      'version': meson.project_version(),
      'numbers': meson.project_version().replace('.', ','),
    },
  )
  resources += {
    name: import('windows').compile_resources(
      script,
      depends: icon,
      depend_files: 'program.manifest',
      include_directories: include_directories('.'),
    ),
  }
endforeach
game_sources += resources['scoundrels']
sim_sources += resources['scoundrels-sim']
