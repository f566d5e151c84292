# What `meson install` puts beside the programs. The phone page is in src/phones/meson.build.

top = meson.project_source_root()
datadir = get_option('datadir')
app_id = 'frontier-scoundrels'

# The assets keep the paths that they have in the source tree, so the game runs from either.
install_subdir(
  top / 'art',
  install_dir: assets_dir,
  exclude_directories: 'source',
  exclude_files: ['README.md', 'town/README.md'],
)
foreach folder : ['fonts', 'sounds']
  install_subdir(
    top / folder,
    install_dir: assets_dir,
    exclude_directories: 'source',
    exclude_files: 'README.md',
  )
endforeach
install_subdir(top / 'ui' / 'lang' / 'phrases', install_dir: assets_dir / 'ui' / 'lang')
install_subdir(top / 'engine' / 'cards' / 'languages', install_dir: assets_dir / 'engine' / 'cards')
install_data(top / 'LICENSE', install_dir: assets_dir)

if for_windows
  subdir('windows')
  subdir_done()
endif

install_data('desktop' / app_id + '.desktop', install_dir: datadir / 'applications')
install_data(
  top / 'art' / 'scenes' / 'icon.svg',
  rename: app_id + '.svg',
  install_dir: datadir / 'icons' / 'hicolor' / 'scalable' / 'apps',
)
install_data('desktop/local.frontier_scoundrels.game.metainfo.xml', install_dir: datadir / 'metainfo')
install_man('desktop/scoundrels.6', 'desktop/scoundrels-sim.6')
