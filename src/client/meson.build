app_sources += files('client.c', 'guests.c', 'room.c')
