engine_sources += files('record.c', 'record_json.c', 'wire.c', 'wire_view.c')
