#!/bin/sh
# run.sh NAME: runs NAME.test.js against $SCOUNDRELS, first fetching the locked Node packages if
# need be. The lock keeps tests that start together from fetching twice.
set -eu
cd "$(dirname "$0")/.."
flock package-lock.json sh -c '[ -d node_modules ] || npm ci --no-audit --no-fund'
exec node --test "browser/$1.test.js"
