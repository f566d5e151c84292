engine_sources += files('arranging.c', 'payout.c', 'prompt.c', 'rehearsal.c', 'routine.c')
