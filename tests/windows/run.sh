#!/usr/bin/env bash
# ./run test windows [TEST]...: makes the Windows packages, and tests them under Wine in Xvfb.
# Pictures of the screen are left in windows/screens, in the build folder.
set -euo pipefail
cd "$(dirname "$0")/../.."
export BUILD_DIR=${BUILD_DIR:-$PWD/build}
top=$BUILD_DIR/windows

./run need wine wine64 xdotool locales
[ -d tests/phones/node_modules ] || npm ci --prefix tests/phones --no-audit --no-fund
src/packaging/windows/dist.sh
ninja -C "$top/objects" -j "${JOBS:-$(nproc)}" tests/{engine/engine-tests,windows/press-pad}.exe
rm -rf "$top/screens"
mkdir -p "$top/screens" "$top/home" "$top/locales"
localedef -i zh_CN -f UTF-8 "$top/locales/zh_CN.UTF-8"

# Wine gets a home of its own and a user with a Chinese name. It fetches neither Mono nor Gecko, and
# adds nothing to the desktop's menus.
export HOME=$top/home USER=玩家 LC_ALL=C.UTF-8 WINEPREFIX=$top/wine WINEDEBUG=-all
export LOCPATH=$top/locales WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
unset WAYLAND_DISPLAY "${!XDG_@}"
tests=$PWD/tests/windows/test_windows.py
cd "$top/screens"
xvfb-run --auto-servernum --server-args '-screen 0 1920x1080x24 -fbdir .' \
  python3 -B "$tests" --verbose "$@"
