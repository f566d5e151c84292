#!/usr/bin/env bash
# Compiles the programs' code for Windows with warnings as errors, and gives windows.c to clang-tidy.
# Nothing is linked, so the Linux packages' headers serve and no library is built.
set -euo pipefail
cd "$(dirname "$0")/../.."
./run need git gcc-mingw-w64-x86-64-win32 clang-tidy libsdl2{,-image,-mixer,-ttf}-dev \
  lib{jansson,microhttpd,qrencode,unistring}-dev

# Only the libraries' own headers: beside them lie those of Linux.
headers=$(mktemp -d)
trap 'rm -rf "$headers"' EXIT
cp -r /usr/include/{SDL2/*,jansson*.h,microhttpd.h,qrencode.h,unistring} \
  /usr/include/uni{case,ctype,gbrk,lbrk,norm,str,types,width}.h "$headers"
: >"$headers/SDL_config.h"
: >"$headers/intrin.h" # unused, and most of the time it takes to read SDL.h

flags=(-std=c11 -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  -Wno-missing-field-initializers -Werror -I. -isystem "$headers" -D_POSIX_C_SOURCE=200809L
  -D{SCOUNDRELS_VERSION,ASSETS_FROM_PROGRAM,ASSETS_IN_SOURCE}'="x"' -DSDL_DISABLE_IMMINTRIN_H
  -DSDL_MAIN_HANDLED -include SDL_platform.h -DSTDC_HEADERS -DHAVE_{STDINT,STDIO,STRING,MATH,CTYPE,INTTYPES}_H)

git ls-files -z 'engine/*.c' 'ui/*.c' 'src/*.c' ':!src/platform/posix.c' |
  xargs -0 -n 16 -P "${JOBS:-$(nproc)}" x86_64-w64-mingw32-gcc -fsyntax-only "${flags[@]}"
clang-tidy --quiet src/platform/windows.c -- --target=x86_64-w64-mingw32 "${flags[@]}"
