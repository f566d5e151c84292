# Each parser has a target listed in targets.c, and a folder in seeds/. The number is its runs in a test.
fuzz_runs = {
  'code': 200,
  'deck': 150,
  'gallery': 1000,
  'history': 1000,
  'language': 150,
  'phrases': 300,
  'pipe': 1000,
  'progress': 1000,
  'record': 90,
  'regulars': 1000,
  'settings': 1000,
  'statistics': 1000,
  'stop': 150,
  'tips': 1000,
  'tokens': 1000,
  'window': 1000,
}
fuzz_sources = files(
  'mutate.c', 'targets.c', 'translation.c', '../engine/support/invariants.c',
  '../../src/sim/pipe/line.c',
)
fuzz_needs = [app_dep, checks_dep]
if have_phones
  fuzz_runs += {'lobby': 100, 'phone': 150}
  fuzz_sources += files('phone.c')
  fuzz_needs += [phone_helpers, declare_dependency(compile_args: '-DFUZZ_PHONES')]
endif
fuzz_dep = declare_dependency(
  link_with: static_library('fuzz_targets', fuzz_sources, dependencies: fuzz_needs),
  dependencies: fuzz_needs,
)

seeded = executable('fuzz-seeded', 'seeded.c', dependencies: fuzz_dep)
foreach name, runs : fuzz_runs
  seeds = meson.current_source_dir() / 'seeds' / name
  test(name, seeded, args: [name, runs.to_string(), seeds], suite: 'fuzz', timeout: 300)
endforeach

# Only clang can link it.
executable(
  'fuzz-guided', 'guided.c',
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzz_dep,
  build_by_default: false,
)

test('scenes', executable('fuzz-scenes', 'scenes.c', dependencies: driver_dep), suite: 'fuzz', timeout: 600)
