#!/bin/sh
# Runs the browser tests against $SCOUNDRELS, first fetching the locked Node packages if need be.
set -eu
cd "$(dirname "$0")/.."
[ -d node_modules ] || npm ci --no-audit --no-fund
exec node --test browser/*.test.js
