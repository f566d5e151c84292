app_sources += files('audience.c', 'client.c', 'deals.c', 'guests.c', 'progress.c', 'room.c', 'showing.c', 'stop.c')
