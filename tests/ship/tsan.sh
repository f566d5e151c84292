#!/usr/bin/env bash
# Runs all that has threads under ThreadSanitizer: the bots' search, the phone server, and the
# game with its thinker, rasteriser, decoder and store.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=$PWD/build-tsan

./run need check
[ -f "$build/build.ninja" ] ||
  meson setup "$build" -Db_sanitize=thread -Doptimization=0 -Dphones=enabled -Dtests=enabled
ninja -C "$build" scoundrels-sim tests/phones/test_server tests/ship/test_threads
export TSAN_OPTIONS=halt_on_error=1

"$build/scoundrels-sim" match --players hard,master --games 2 --iterations 8 --threads 2
"$build/tests/phones/test_server"
"$build/tests/ship/test_threads"
