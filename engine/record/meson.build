engine_sources += files('record.c', 'record_json.c', 'seat_info.c', 'wire_event.c', 'wire_move.c', 'wire_view.c')
