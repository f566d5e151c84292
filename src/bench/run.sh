#!/usr/bin/env bash
# ./run bench: measures the game beside a bare SDL program. docs/performance.md gives the method.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=${BUILD_DIR:-$PWD/build}

if [ "${1:-}" = pace ]; then
  ninja -C "$build" tests/app/bench_pace >&2
  exec "$build/tests/app/bench_pace"
fi
./run need python3 xvfb xdotool
ninja -C "$build" src/bench/bench-{bare,playthrough,soak} >&2
exec python3 -m src.bench.compare "$build" "$@"
