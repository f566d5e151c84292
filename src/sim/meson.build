sim_sources = files('cards.c', 'main.c', 'options.c', 'play.c')
