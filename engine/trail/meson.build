engine_sources += files(
  'goal.c',
  'opening_pieces.c',
  'opening_reader.c',
  'stop.c',
  'stop_deck.c',
  'tally.c',
  'trail.c',
)

# Each is a file in stops/. trail.json puts them in order.
stops = [
  'assembly-line',
  'booby-traps',
  'boom-town',
  'clean-slate',
  'federal-case',
  'fools-gold',
  'ghost-town',
  'glass-houses',
  'heavy-pockets',
  'heist-bank',
  'heist-circus',
  'heist-college',
  'heist-express',
  'heist-jail',
  'heist-pantry',
  'honey-trap',
  'kingmaker',
  'last-train',
  'late-train',
  'long-count',
  'sixth-slot',
  'stop-press',
  'talent-night',
]

stop_declarations = ''
stop_entries = ''
foreach id : stops
  symbol = 'stop_' + id.underscorify()
  engine_sources += custom_target(
    symbol,
    input: 'stops' / id + '.json',
    output: symbol + '.c',
    command: [embed, symbol, '@INPUT@'],
    capture: true,
  )
  stop_declarations += 'extern const unsigned char @0@[]; extern const size_t @0@_size;'.format(symbol)
  stop_entries += '{"@0@", @1@, &@1@_size},'.format(id, symbol)
endforeach

engine_sources += configure_file(
  input: 'built_in.c.in',
  output: 'built_in.c',
  configuration: {'declarations': stop_declarations, 'entries': stop_entries},
)
engine_sources += custom_target(
  'standard_trail',
  input: 'trail.json',
  output: 'standard_trail.c',
  command: [embed, 'standard_trail', '@INPUT@'],
  capture: true,
)
