#!/bin/sh
# fetch.sh FOLDER: unpacks Debian's source packages of the libraries inside the page's engine.
# apt gets a list of sources and a state of its own, so the system's stay as they are.
set -eu
mkdir -p "$1"
cd "$1"
work=$PWD/fetching
rm -rf "$work"
mkdir -p "$work/lists/partial" "$work/cache" "$work/sources"

# The system's own sources of Debian or Ubuntu, each turned from "deb" into "deb-src".
for file in /etc/apt/sources.list /etc/apt/sources.list.d/debian.sources \
    /etc/apt/sources.list.d/ubuntu.sources; do
    if [ -f "$file" ]; then
        sed -e '/^deb-src /d' -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$file" \
            >"$work/sources/${file##*/}"
    fi
done

private() {
    "$@" -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/sources" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work/cache" \
        -o APT::Sandbox::User="$(id -un)"
}

touch "$work/errors"
echo "Fetching the sources of GLib, PCRE2 and libyaml"
private apt-get -qq update

# The newest version that can be had: a mirror may list an update whose source it lacks.
download() (
    mkdir "$work/$1"
    cd "$work/$1"
    for version in $(private apt-cache showsrc --only-source "$1" | sed -n 's/^Version: //p' |
        sort -urV); do
        private apt-get -qq source --download-only --only-source "$1=$version" 2>>../errors &&
            return
        rm -f ./*
    done
    cat ../errors >&2
    echo "apt could not fetch the source package $1." >&2
    return 1
)

for package in glib2.0 pcre2 libyaml; do
    download "$package"
    rm -rf "$package"
    # apt has checked the files against the archive's signature.
    dpkg-source --no-check --no-copy -q -x "$work/$package"/*.dsc "$package" >/dev/null
done

# Later GLibs generate two headers when they are built, and the system's own copies will do.
for header in gversionmacros.h glib-visibility.h; do
    installed=$(pkg-config --variable=includedir glib-2.0)/glib-2.0/glib/$header
    if [ ! -f glib2.0/glib/$header ] && [ -f "$installed" ]; then
        cp "$installed" glib2.0/glib
    fi
done

# The build needs only these, and they are a tenth of the whole.
find glib2.0 pcre2 libyaml ! -type d ! -name copyright ! -name changelog ! -name 'COPYING*' \
    ! -path 'glib2.0/glib/*.[ch]' ! -path 'pcre2/src/*' ! -path 'libyaml/*.[ch]' -delete
rm -rf glib2.0/glib/tests
find glib2.0 pcre2 libyaml -type d -empty -delete

rm -rf "$work"
touch fetched
