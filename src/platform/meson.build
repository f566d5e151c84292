# No SDL here: the simulator is built from these too.
platform_sources = files('platform.c', 'writing.c')
app_sources += platform_sources
