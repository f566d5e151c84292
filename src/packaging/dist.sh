#!/usr/bin/env bash
# ./run dist: makes a source archive of the last commit, and a .deb built from that archive.
set -euo pipefail
cd "$(dirname "$0")/../.."
build=${BUILD_DIR:-$PWD/build}
umask 022

./run need git dpkg-dev xz-utils
git diff --quiet HEAD || echo 'Changes that are not committed are left out.' >&2
version=$("$build/scoundrels" --version | cut -d ' ' -f 2)
name=frontier-scoundrels
architecture=$(dpkg --print-architecture)
archive=$build/dist/$name-$version.tar.xz
package=$build/dist/${name}_${version}_$architecture.deb
work=$build/dist/work
root=$work/debian/$name
SOURCE_DATE_EPOCH=$(git log -1 --format=%ct)
export SOURCE_DATE_EPOCH

rm -rf "$work"
mkdir -p "$root/DEBIAN" "$root/usr/share/doc/$name"
git archive --prefix="$name-$version/" HEAD | xz >"$archive"
tar -xf "$archive" -C "$work"
cd "$work"

CFLAGS="$(dpkg-buildflags --get CFLAGS) $(dpkg-buildflags --get CPPFLAGS)" \
LDFLAGS=$(dpkg-buildflags --get LDFLAGS) \
  meson setup build "$name-$version" --prefix=/usr --strip -Dphones=enabled -Dtests=disabled >&2
meson install -C build --quiet --destdir "$root" >&2
gzip -9n "$root"/usr/share/man/man6/*
cat "$name-$version"/{LICENSE,fonts/LICENSE-*,sounds/LICENSE-*} >"$root/usr/share/doc/$name/copyright"

touch debian/control # dpkg-shlibdeps wants one to be there
depends=$(dpkg-shlibdeps -O "$root"/usr/bin/*)
cat >"$root/DEBIAN/control" <<END
Package: $name
Version: $version
Architecture: $architecture
Maintainer: The Frontier Scoundrels developers
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: ${depends#shlibs:Depends=}
Section: games
Priority: optional
Description: weird-West game of bluffing and engine building
 Two to four people or bots bluff with poker cards, hire scoundrels and crack
 safes. It is played on one screen with the mouse, the keyboard, gamepads or
 phones, in English or Simplified Chinese.
END
(cd "$root" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build "$root" "$package" >&2
rm -rf "$work"
printf '%s\n' "$archive" "$package"
