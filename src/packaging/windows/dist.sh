#!/usr/bin/env bash
# ./run dist windows: cross-compiles the working tree with MinGW, and makes a zip and an installer.
set -euo pipefail
cd "$(dirname "$0")/../../.."
here=$PWD/src/packaging/windows
build=${BUILD_DIR:-$PWD/build}
prefix=$build/windows/prefix
objects=$build/windows/objects
work=$build/windows/package
game=$work/game
host=x86_64-w64-mingw32

compile() {
  cat >"$build/windows/mingw.ini" <<END
[binaries]
c = '$host-gcc'
ar = '$host-ar'
strip = '$host-strip'
windres = '$host-windres'
pkgconfig = 'pkg-config'
[properties]
pkg_config_libdir = '$prefix/lib/pkgconfig'
needs_exe_wrapper = true
[built-in options]
c_args = ['-isystem', '$prefix/include']
c_link_args = ['-L$prefix/lib']
[host_machine]
system = 'windows'
cpu_family = 'x86_64'
cpu = 'x86_64'
endian = 'little'
END
  [ -f "$objects/build.ninja" ] ||
    meson setup "$objects" --cross-file "$build/windows/mingw.ini" --prefix=/ --strip \
      -Ddebug=false -Dphones=enabled
  ninja -C "$objects" -j "${JOBS:-$(nproc)}" scoundrels.exe scoundrels-sim.exe
}

gather() {
  rm -rf "$work"
  meson install -C "$objects" --no-rebuild --quiet --destdir "$work"
  mv "$work/bin" "$game"
  cp "$prefix"/{bin,lib}/*.dll "/usr/$host/lib/libwinpthread-1.dll" "$game"
  cp -r "$prefix/licences" "$game"
  cp "$here/NOTICE.txt" "$game/licences"
  rm -r "$game"/libcheck*.dll "$game/licences/check"
  $host-strip "$game"/*.dll
  install -D -m 644 /usr/share/doc/mingw-w64-common/copyright "$game/licences/mingw-w64/copyright"
  install -D -m 644 /usr/share/doc/gcc-mingw-w64-base/copyright "$game/licences/gcc/copyright"
}

make_zip() {
  rm -f "$1"
  ln -s game "$work/Frontier Scoundrels"
  (cd "$work" && zip -qr "$1" "Frontier Scoundrels")
}

make_installer() {
  jpegtopnm -quiet art/scenes/title.jpg | pamcut -left 1076 -width 564 |
    pamscale -width 328 -height 628 | ppmtobmp -quiet -bpp 24 >"$work/side.bmp"
  # shellcheck disable=SC2016 # the variable is the installer's
  find "$game" -depth -mindepth 1 -type d -printf 'RMDir "$INSTDIR/%P"\n' \
    -o -printf 'Delete "$INSTDIR/%P"\n' | tr / '\134' >"$work/removals.nsh"
  LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$version" -DWORK="$work" \
    -DOUTPUT="$1" -DICON="$objects/src/packaging/windows/icon.ico" "$here/installer.nsi"
}

./run need build-essential meson ninja-build pkg-config cmake g++-mingw-w64-x86-64-win32 xz-utils \
  bzip2 librsvg2-bin icoutils netpbm zip nsis
"$here/libraries.sh" "$build/windows"
compile >&2
gather >&2
version=$(sed -n "s/^  version: '\(.*\)',$/\1/p" meson.build)
name=$build/dist/frontier-scoundrels-$version-windows
mkdir -p "$build/dist"
make_zip "$name.zip"
make_installer "$name-setup.exe" >&2
printf '%s\n' "$name.zip" "$name-setup.exe"
