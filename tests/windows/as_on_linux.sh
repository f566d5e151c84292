#!/bin/sh
# Lets the browser tests start $WINDOWS_GAME as they start the Linux one.
exec wine "$WINDOWS_GAME" "$@"
