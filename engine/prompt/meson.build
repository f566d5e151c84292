engine_sources += files('payout.c', 'rehearsal.c')
