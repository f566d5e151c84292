cli_sources = files('flags.c', 'values.c')
app_sources += cli_sources
