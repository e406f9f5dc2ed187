#!/bin/sh
# notices.sh FOLDER: prints the notices of the libraries inside the page's engine, from Debian's
# copyright files. FOLDER is where fetch.sh put the sources.
set -eu
sources=$1

# The paragraphs about all files, or about those that match $2; then the licences that they name.
excerpt() {
    awk -v wanted="$2" '
        BEGIN { RS = ""; ORS = "\n\n" }
        /^Files:/ {
            files = substr($0, 1, index($0, "\nCopyright:"))
            if (files !~ /^Files: \*\n/ && files !~ wanted) next
            match($0, /\nLicense:[^\n]*/)
            named = named substr($0, RSTART, RLENGTH) " "
            print
        }
        /^License:/ {
            split($0, lines, "\n")
            if (index(named, substr(lines[1], length("License:") + 1) " ")) print
        }' "$1" | sed 's/^ \.$//'
}

heading() {
    printf '==== %s\n\n' "$*"
}

source_version() {
    sed -n '1s/.*(\(.*\)).*/\1/p' "$sources/$1/debian/changelog"
}

fetched() {
    version=$(source_version "$2")
    heading "$1 $version"
    printf 'Source: https://snapshot.debian.org/package/%s/%s/\n\n' "$2" "$version"
    excerpt "$sources/$2/debian/copyright" "$3"
}

cat <<END
This page holds the engine of hanoi, compiled to WebAssembly and linked with the libraries below.

GLib is under the GNU Lesser General Public License, version 2.1 or later, which is given in full
at the end. It is used unchanged. Its source is at the address below, and at
https://download.gnome.org/sources/glib/.

You may change GLib and link this page again. In the source of hanoi, remove the folder prebuilt
and run "make setup". Change the files in out/wasm/sources/glib2.0, remove out/wasm/libraries-*,
and run "make". Then "out/bin/hanoi page" writes a page with your GLib inside.

END

fetched GLib glib2.0 'gchecksum|unicode-data'
fetched PCRE2 pcre2 '^$'
fetched libyaml libyaml '^$'

heading wasi-libc
excerpt /usr/share/doc/wasi-libc/copyright 'libc-(bottom|top)-half'

heading "compiler-rt, of LLVM"
for file in /usr/share/doc/libclang-rt-*-dev-wasm32/copyright; do
    excerpt "$file" '^$'
    break
done

heading "GNU Lesser General Public License"
tr -d '\f' </usr/share/common-licenses/LGPL-2.1
