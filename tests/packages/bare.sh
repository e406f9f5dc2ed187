#!/bin/sh
# bare.sh FOLDER WAY...: tries each way of getting hanoi on a new Debian 12 that has nothing else.
# FOLDER holds the package and the tarball. It needs root, and the network. SUITE=trixie
# picks Debian 13.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
built=$(cd "$1" && pwd)
shift
suite=${SUITE:-bookworm}
base=$built/bare/$suite
system=$built/bare/system

if [ ! -d "$base" ]; then
    rm -rf "$base.new"
    mkdir -p "$base.new"
    debootstrap --variant=minbase "$suite" "$base.new" >/dev/null
    mv "$base.new" "$base"
fi

# Not chroot, in which the kernel lets no sandbox start. The mounts end with the command.
inside() {
    # shellcheck disable=SC2016
    unshare --mount --pid --fork sh -euc '
        mount --bind "$0" "$0"
        cd "$0"
        mount -t proc proc proc
        mount --rbind /dev dev
        pivot_root . mnt
        umount --lazy /mnt
        exec env -i HOME=/root LANG=C.UTF-8 DEBIAN_FRONTEND=noninteractive MAKEFLAGS="-j$(nproc)" \
            PATH=/usr/local/bin:/usr/bin:/usr/sbin "$@"' "$system" "$@"
}

for way in "$@"; do
    echo "==== $way"
    rm -rf "$system"
    cp -a "$base" "$system"
    cp /etc/resolv.conf /etc/hosts "$system/etc"
    cp "$built"/hanoi_*.deb "$built"/hanoi-*.tar.gz "$here/inside.sh" "$system/srv"
    git clone --quiet --bare --no-hardlinks "$here/../.." "$system/srv/hanoi.git"

    inside sh /srv/inside.sh "$way"
    echo "==== $way: passed"
done
rm -rf "$system"
