#!/usr/bin/env bash
# libraries.sh FOLDER: builds the game's libraries for Windows into FOLDER/prefix, from Debian's
# source packages. Each is built once; delete FOLDER to start again.
set -euo pipefail
mkdir -p "$1"
top=$(cd "$1" && pwd)
prefix=$top/prefix
host=x86_64-w64-mingw32
jobs=${JOBS:-$(nproc)}
export CC=$host-gcc CXX=$host-g++ CFLAGS=-O2 CXXFLAGS=-O2 LDFLAGS='-s -static-libgcc'
export PKG_CONFIG_LIBDIR=$prefix/lib/pkgconfig

# apt-get, with lists of its own that name the source side of this machine's Debian archives.
source_apt() {
  apt-get -qq -o Dir::Etc::SourceList="$top/sources/sources.list" -o Dir::Etc::SourceParts=- \
    -o Dir::State::Lists="$top/sources/lists" -o Dir::Cache="$top/sources/cache" "$@"
}

fetch() {
  mkdir -p "$top/sources/lists/partial"
  # shellcheck disable=SC2016 # the fields are apt's
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Origin: Debian' 'Identifier: Packages' | sort -u >"$top/sources/sources.list"
  if [ ! -s "$top/sources/sources.list" ]; then
    echo "apt lists no Debian archive. This needs Debian, after an 'apt-get update'." >&2
    return 1
  fi
  source_apt update
  (cd "$top/sources" && source_apt source --download-only --tar-only "$1")
}

with_cmake() {
  cmake -S . -B out -G Ninja -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
    -DCMAKE_RC_COMPILER=$host-windres -DCMAKE_INSTALL_PREFIX="$prefix" \
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_FIND_ROOT_PATH_MODE_{INCLUDE,LIBRARY,PACKAGE}=ONLY \
    -DCMAKE_BUILD_TYPE=Release -DCMAKE_{C,CXX}_FLAGS_RELEASE=-DNDEBUG -DBUILD_SHARED_LIBS=ON "$@"
  ninja -C out -j "$jobs" install
}

# with_configure FOLDER OPTION...: only FOLDER is made, which leaves out manuals and tests.
with_configure() {
  ./configure --host=$host --prefix="$prefix" --disable-static --disable-dependency-tracking "${@:2}"
  make -C "$1" -j "$jobs" install
}

# library PACKAGE 'LICENCE...' COMMAND...: runs COMMAND in the package's unpacked source.
library() {
  local name=$1 licences=$prefix/licences/$1 work=$top/work files
  read -ra files <<<"$2"
  [ ! -d "$licences" ] || return 0
  echo "Building $name for Windows; the log is $top/$name.log" >&2
  compgen -G "$top/sources/${name}_*.orig.tar.*" >/dev/null || fetch "$name"
  local archives=("$top/sources/${name}"_*.orig.tar.*)
  rm -rf "$work"
  mkdir "$work"
  tar -xf "${archives[0]}" -C "$work" --strip-components=1
  cd "$work"
  "${@:3}" >"$top/$name.log" 2>&1
  mkdir licences
  cp "${files[@]}" licences
  # The LGPL asks that a library's source go with it.
  ! grep -q 'GNU LESSER GENERAL PUBLIC LICENSE' licences/* || cp "${archives[0]}" licences
  mkdir -p "$prefix/licences"
  mv licences "$licences" # which also marks it as built
  cd "$top"
  rm -rf "$work"
}

microhttpd() {
  with_configure src/microhttpd \
    --disable-{https,curl,doc,examples,postprocessor,bauth,dauth,httpupgrade,nls}
  make -C src/include install
  make install-pkgconfigDATA
}

library jansson LICENSE with_cmake -DJANSSON_{BUILD_SHARED_LIBS,WITHOUT_TESTS}=ON \
  -DJANSSON_{EXAMPLES,BUILD_DOCS}=OFF
library libsdl2 'LICENSE.txt src/hidapi/LICENSE-bsd.txt src/video/yuv2rgb/LICENSE' with_cmake \
  -DSDL_{STATIC,TEST,OPENGLES,VULKAN}=OFF
library libsdl2-image LICENSE.txt with_cmake \
  -DSDL2IMAGE_{SAMPLES,VENDORED,BMP,GIF,LBM,PCX,PNM,QOI,TGA,XCF,XPM,XV,JPG_SAVE}=OFF
library libsdl2-mixer LICENSE.txt with_cmake -DSDL2MIXER_VORBIS=STB \
  -DSDL2MIXER_{SAMPLES,VENDORED,CMD,FLAC,MOD,MP3,MIDI,OPUS}=OFF
library freetype 'LICENSE.TXT docs/FTL.TXT' with_cmake \
  -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON # its own zlib unpacks WOFF
library harfbuzz COPYING with_cmake -DHB_HAVE_FREETYPE=ON -DHB_BUILD_SUBSET=OFF \
  -DCMAKE_CXX_FLAGS='-Os -fno-exceptions -fno-rtti -fno-threadsafe-statics'
library libsdl2-ttf LICENSE.txt with_cmake -DSDL2TTF_HARFBUZZ=ON -DSDL2TTF_{SAMPLES,VENDORED}=OFF
library qrencode COPYING with_cmake -DWITH_TOOLS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_Threads=ON
library libunistring 'COPYING.LIB COPYING' with_configure lib --enable-threads=windows \
  --disable-namespacing
library libmicrohttpd COPYING microhttpd
library check COPYING.LESSER with_cmake -DBUILD_TESTING=OFF # for the tests, and not shipped
