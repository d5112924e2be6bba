#!/bin/sh
# Runs the kernel suite and the differential tests on an emulated Tiger Lake, for machines whose own
# CPU lacks AVX-512 VBMI2. QEMU lacks it too, so this boots Linux in Bochs. It shows that the kernel
# is right, not how fast it is. For Debian on x86-64; installs what it needs.
set -eu
cd "$(dirname "$(readlink -f "$0")")/.."
scripts/need.sh bochs bochs-term bochsbios vgabios busybox-static cpio isolinux syslinux-common xorriso
work=$PWD/target/bochs
rm -rf "$work/root"
mkdir -p "$work/root/tests" "$work/iso"

# The emulator is slow. Cargo.toml optimises the tested crates, and this optimises their dependencies too.
CARGO_PROFILE_DEV_OPT_LEVEL=2 RUSTFLAGS="-C target-feature=+crt-static" \
    cargo test --no-run --target x86_64-unknown-linux-gnu \
    --target-dir "$work/build" --package topk-core --lib --test library 2>"$work/build.log" ||
    { cat "$work/build.log"; exit 2; }
sed -nE 's/^ *Executable .*\((.*(topk_core|library)-.*)\)$/\1/p' "$work/build.log" | while read -r test; do
    strip -o "$work/root/tests/$(basename "$test")" "$test"
done
cp /bin/busybox "$work/root/"
cd "$work"
cat >root/init <<'END'
#!/busybox sh
# Each new scanner clears its buffer. Bochs runs `rep stosb` a byte at a time, so glibc must use vectors.
export GLIBC_TUNABLES=glibc.cpu.x86_rep_stosb_threshold=0x7fffffff
/tests/topk_core-* --color never || echo "suite FAILED"
/tests/library-* --color never differential:: || echo "suite FAILED"
/busybox sleep 1
/busybox poweroff -f
END
chmod +x root/init
(cd root && find . | cpio --quiet --create --format newc) >iso/initrd

[ -f iso/linux ] || {
    apt-get download -qq "$(apt-cache depends linux-image-cloud-amd64 | sed -n 's/.*Depends: //p')"
    dpkg-deb --fsys-tarfile linux-image-*.deb | tar --extract --to-stdout --wildcards './boot/vmlinuz-*' >linux
    mv linux iso/
}
cp /usr/lib/ISOLINUX/isolinux.bin /usr/lib/syslinux/modules/bios/ldlinux.c32 iso/
# Bochs misreports the size of the compacted register state, and Linux would then turn AVX off.
echo 'default linux initrd=initrd console=ttyS0,115200 quiet mitigations=off noxsaves clearcpuid=xsavec,pku,fsrm' >iso/isolinux.cfg
xorriso -as mkisofs -quiet -o boot.iso -b isolinux.bin -no-emul-boot -boot-load-size 4 -boot-info-table iso 2>/dev/null

cat >bochsrc <<'END'
cpu: model=tigerlake, ips=200000000
megs: 512
romimage: file=/usr/share/bochs/BIOS-bochs-latest
vgaromimage: file=/usr/share/vgabios/vgabios.bin
ata0-master: type=cdrom, path=boot.iso, status=inserted
boot: cdrom
com1: enabled=1, mode=file, dev=serial.log
display_library: term
sound: driver=dummy
log: bochs.log
END
: >serial.log
: >screen.log
# Bochs draws on a terminal of its own, and stalls once that is full.
(
    for _ in $(seq 60); do
        screen=$(sed -n 's/^Bochs connected to screen "\(.*\)".*/\1/p' screen.log)
        [ -z "$screen" ] || exec cat "$screen"
        sleep 1
    done
) >/dev/null 2>&1 &
# Debian's Bochs starts in its debugger, wants a terminal, and calls a power-off a failure.
echo continue >debugger
TERM=xterm script --quiet --command 'timeout 7200 bochs -q -f bochsrc -rc debugger' /dev/null </dev/null >screen.log || true
cat serial.log
grep -q 'kernel Avx512 is tested' serial.log && [ "$(grep -c 'test result: ok' serial.log)" = 2 ]
