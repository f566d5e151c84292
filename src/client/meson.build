app_sources += files('audience.c', 'client.c', 'guests.c', 'room.c', 'showing.c')
