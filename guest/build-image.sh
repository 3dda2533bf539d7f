#!/usr/bin/env bash
# Builds the test guest's disk, kernels and ssh key into the folder given. Needs root.
set -euo pipefail

out=$1
node_binary=$2
here=$(cd "$(dirname "$0")" && pwd)
root=$(mktemp -d "$out/root.XXXXXX")
trap 'rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

packages=(
  systemd systemd-sysv dbus dbus-user-session libpam-systemd udev kmod sudo openssh-server procps
  initramfs-tools linux-image-cloud-amd64 linux-image-6.12-cloud-amd64
  socat tmux busybox-static docker.io g++ make python3 git libatomic1
)

# A short module list makes the initramfs quick to unpack under emulation.
mmdebstrap --variant=apt --include="${packages[*]}" \
  --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*' \
  --dpkgopt='path-exclude=/usr/share/locale/*' \
  --essential-hook="mkdir -p '$root/etc/initramfs-tools/conf.d'" \
  --essential-hook="echo MODULES=list >'$root/etc/initramfs-tools/conf.d/small'" \
  --essential-hook="mkdir -p '$root/usr/share/initramfs-tools/modules.d'" \
  --essential-hook="printf 'virtio_pci\nvirtio_blk\n' >'$root/usr/share/initramfs-tools/modules.d/virtio'" \
  bookworm "$root"

echo 'I: configuring the guest'
cp -r "$here/overlay/." "$root/"
install -D "$node_binary" "$root/opt/node/bin/node"
echo guest >"$root/etc/hostname"
echo '127.0.0.1 localhost guest' >"$root/etc/hosts"
: >"$root/etc/resolv.conf"
ssh-keygen -q -t ed25519 -N '' -C guest -f "$out/key"
for user in runner person; do
  chroot "$root" useradd --create-home --shell /bin/bash --password '*' "$user"
done
install -m 644 "$out/key.pub" "$root/etc/ssh/authorized_keys"
chroot "$root" systemctl enable systemd-networkd
chroot "$root" systemctl disable docker.service docker.socket containerd.service
chroot "$root" systemctl mask systemd-networkd-wait-online.service getty.target e2scrub_reap.service \
  apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer fstrim.timer \
  dev-hugepages.mount sys-kernel-debug.mount sys-kernel-tracing.mount sys-kernel-config.mount sys-fs-fuse-connections.mount
# Every daemon-reload would run each of these, for nothing.
rm "$root"/usr/lib/systemd/{system,user}-generators/*

for kernel in 6.1 6.12; do
  cp "$root/boot/vmlinuz-$kernel".* "$out/vmlinuz-$kernel"
  cp "$root/boot/initrd.img-$kernel".* "$out/initrd-$kernel"
done

echo 'I: writing the disk image'
mkfs.ext4 -q -E lazy_itable_init=0 -d "$root" "$out/disk.img" 8G
chown --reference="$out" "$out"/{key,key.pub,disk.img,vmlinuz-*,initrd-*}
