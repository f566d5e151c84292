engine_sources += files('findings.c', 'notes.c', 'rival.c', 'tell.c')

engine_sources += custom_target(
  'standard_rivals',
  input: 'rivals.json',
  output: 'standard_rivals.c',
  command: [embed, 'standard_rivals', '@INPUT@'],
  capture: true,
)
