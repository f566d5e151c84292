engine_sources += files(
  'dilemma.c',
  'rationale.c',
  'reasons/claims.c',
  'reasons/safes.c',
  'reasons/spending.c',
  'review.c',
  'reviewer.c',
)
