#!/usr/bin/env bash
# ./run fuzz [SECONDS [TARGET]...]: libFuzzer on each parser, for ten minutes unless told otherwise,
# and a million random input events for the target called "scenes". All run under ASan and UBSan.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=${BUILD_DIR:-$PWD/build}-fuzz
seconds=${1:-600}
targets=("${@:2}")
[ ${#targets[@]} -gt 0 ] || mapfile -t targets < <(ls tests/fuzz/seeds && echo scenes)

./run need clang libclang-rt-dev check
export UBSAN_OPTIONS=halt_on_error=1:print_stacktrace=1

# compile FOLDER PROGRAM
compile() {
  [ -f "$1/build.ninja" ] ||
    meson setup "$1" -Dtests=enabled -Db_sanitize=address,undefined -Db_lundef=false
  ninja -C "$1" "tests/fuzz/$2"
}

for target in "${targets[@]}"; do
  echo "== $target"
  if [ "$target" = scenes ]; then # built without libFuzzer's counters, which would only slow it
    compile "$build-scenes" fuzz-scenes
    FUZZ_EVENTS=1000000 CK_FORK=no "$build-scenes/tests/fuzz/fuzz-scenes"
    continue
  fi
  CC=clang CFLAGS=-fsanitize=fuzzer-no-link compile "$build" fuzz-guided
  mkdir -p "$build/corpus/$target"
  FUZZ_TARGET=$target "$build/tests/fuzz/fuzz-guided" -max_total_time="$seconds" -timeout=30 \
    -max_len=65536 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
    -artifact_prefix="$build/$target-" "$build/corpus/$target" "tests/fuzz/seeds/$target"
done
