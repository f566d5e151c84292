#!/usr/bin/env bash
# ./run bench: measures the game beside a bare SDL program. docs/performance.md gives the method.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=${BUILD_DIR:-$PWD/build}

if [[ ${1:-} =~ ^(pace|look-aways)$ ]]; then
  program=tests/app/bench_${1//-/_}
  ninja -C "$build" "$program" >&2
  exec "$build/$program"
fi
./run need python3 xvfb xdotool
ninja -C "$build" src/bench/bench-{bare,idle-pad,playthrough,soak} >&2
exec python3 -m src.bench.compare "$build" "$@"
