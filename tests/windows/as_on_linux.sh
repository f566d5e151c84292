#!/bin/sh
# Lets the browser tests start $WINDOWS_GAME as they start the Linux one.
SDL_RENDER_DRIVER=software exec wine "$WINDOWS_GAME" "$@"
