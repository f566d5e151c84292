# Each parser has a target in targets.c and a folder in seeds/. The number is its runs in a test.
fuzz_runs = {'record': 150, 'deck': 150, 'pipe': 1500, 'settings': 1500}

fuzz_targets = static_library(
  'fuzz_targets',
  'mutate.c', 'targets.c', '../engine/support/invariants.c', '../../src/sim/pipe/line.c',
  dependencies: [app_dep, check],
)
fuzz_dep = declare_dependency(link_with: fuzz_targets, dependencies: [app_dep, check])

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
