engine_sources += files('code.c', 'daily.c', 'deal.c')
