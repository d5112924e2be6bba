#!/bin/sh
# Usage: check-wsl.sh TOPK
# Boots Debian's own kernel in QEMU, with all the work on a drive that is mounted as WSL mounts C:.
# There it runs check-wsl-guest.sh with that topk command. For Debian on x86-64; installs what it needs.
# The guest has no network. It reads this machine's /usr, /etc, Rust and fetched crates.
set -eu
topk=$(readlink -f "$1")
root=$(dirname "$(dirname "$(readlink -f "$0")")")
"$root/scripts/need.sh" qemu-system-x86 busybox-static cpio kmod gcc python3 python3-venv
(cd "$root" && cargo fetch --quiet)
sysroot=$(rustc --print sysroot)

kernel=${XDG_CACHE_HOME:-$HOME/.cache}/topk/kernel
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
[ -d "$kernel" ] || {
    apt-get download -qq "$(apt-cache depends linux-image-amd64 | sed -n 's/.*Depends: //p')"
    dpkg-deb --extract linux-image-*.deb unpacked
    /sbin/depmod --basedir unpacked "$(ls unpacked/lib/modules)"
    mkdir -p "$(dirname "$kernel")"
    mv unpacked "$kernel"
}
version=$(ls "$kernel/lib/modules")

mkdir -p drive/topk initrd/modules
cp -R "$root/Cargo.toml" "$root/crates" "$root/docs" "$root/scripts" drive/topk
cp "$topk" initrd/topk
cp /bin/busybox initrd
/sbin/modprobe --dirname "$kernel" --set-version "$version" --show-depends --all virtio_pci 9pnet_virtio 9p |
    awk '$1 == "insmod" && !seen[$2]++ { print $2 }' >modules
xargs cp --target-directory initrd/modules <modules
sed 's|.*/|insmod /modules/|' modules >initrd/load-modules
cat >initrd/init <<'END'
#!/busybox sh
/busybox mkdir /bin /new
/busybox --install -s /bin
. /load-modules
mount -t tmpfs new /new
cd /new
mkdir -p proc sys dev tmp opt usr etc rust mnt/c home/.cargo/registry
for name in bin sbin lib lib64; do ln -s usr/$name $name; done
mount -t proc proc proc
mount -t sysfs sys sys
mount -t devtmpfs dev dev
cp /topk opt
for name in usr etc rust; do mount -t 9p -o ro,cache=loose,msize=1048576 $name $name; done
mount -t 9p -o ro,cache=loose registry home/.cargo/registry
# Only an uncached mount, which is WSL's kind, forgets Landlock's rules.
mount -t 9p -o cache=mmap,msize=65536 drive mnt/c
HOME=/home PATH=/opt:/rust/bin:/usr/bin /busybox chroot . /mnt/c/topk/scripts/check-wsl-guest.sh 2>&1 | cat
poweroff -f
END
chmod +x initrd/init
(cd initrd && find . | cpio --quiet --create --format newc) >initrd.cpio

shared=security_model=none,readonly=on,multidevs=remap
qemu-system-x86_64 -m 3G -cpu max -nic none -no-reboot -display none -serial stdio \
    -kernel "$kernel/boot/vmlinuz-$version" -initrd initrd.cpio \
    -append 'console=ttyS0 loglevel=0 mitigations=off panic=-1' \
    -virtfs "local,path=/usr,mount_tag=usr,$shared" \
    -virtfs "local,path=/etc,mount_tag=etc,$shared" \
    -virtfs "local,path=$sysroot,mount_tag=rust,$shared" \
    -virtfs "local,path=${CARGO_HOME:-$HOME/.cargo}/registry,mount_tag=registry,$shared" \
    -virtfs local,path=drive,mount_tag=drive,security_model=none </dev/null
# The guest leaves this file only if all its checks have passed.
[ -e drive/passed ]
