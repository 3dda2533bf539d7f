#!/usr/bin/env bash
# Builds the test guest's disk, kernels and ssh key into the folder given. Needs root.
set -euo pipefail

out=$1
node_binary=$2
here=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d "$out/work.XXXXXX")
root=$work/root
trap 'rm -rf --one-file-system "$work"' EXIT
chmod 755 "$work"

packages=(
  systemd systemd-sysv dbus dbus-user-session libpam-systemd udev kmod sudo openssh-server procps
  initramfs-tools linux-image-cloud-amd64 socat tmux busybox-static rust-coreutils python3 git libatomic1
  docker.io docker-cli docker-buildx docker-compose podman crun uidmap iptables
  g++ make ninja-build cargo golang-go default-jdk-headless
)
lean=(
  --dpkgopt='path-exclude=/usr/share/doc/*' --dpkgopt='path-exclude=/usr/share/man/*.gz'
  --dpkgopt='path-exclude=/usr/share/locale/*' --dpkgopt=force-unsafe-io
)

# Linux 5.10 and 6.1 come from the two releases before, less their security updates, which are withdrawn first.
older=()
for release in bullseye bookworm; do
  mmdebstrap --quiet --variant=extract --include=linux-image-cloud-amd64 \
    --setup-hook="sed -i /-security/d '$work/$release/etc/apt/sources.list'" "$release" "$work/$release" &
  older+=($!)
done

# A short module list makes the initramfs quick to unpack under emulation.
mmdebstrap --variant=apt --include="${packages[*]}" "${lean[@]}" \
  --essential-hook="mkdir -p '$root/etc/initramfs-tools/conf.d' '$root/usr/share/man/man1'" \
  --essential-hook="printf 'MODULES=list\nCOMPRESS=gzip\n' >'$root/etc/initramfs-tools/conf.d/small'" \
  --essential-hook="mkdir -p '$root/usr/share/initramfs-tools/modules.d'" \
  --essential-hook="printf 'virtio_pci\nvirtio_blk\next4\n' >'$root/usr/share/initramfs-tools/modules.d/virtio'" \
  trixie "$root"
for pid in "${older[@]}"; do wait "$pid"; done

echo 'I: adding the older kernels'
for release in bullseye bookworm; do
  version=$(basename "$work/$release"/boot/vmlinuz-* | cut -d- -f2-)
  cp "$work/$release"/boot/* "$root/boot/"
  cp -a "$work/$release/lib/modules/$version" "$root/usr/lib/modules/"
  chroot "$root" depmod "$version"
  chroot "$root" mkinitramfs -o "/boot/initrd.img-$version" "$version"
done
for kernel in 5.10 6.1 6.12; do
  cp "$root/boot/vmlinuz-$kernel".* "$out/vmlinuz-$kernel"
  cp "$root/boot/initrd.img-$kernel".* "$out/initrd-$kernel"
done

echo 'I: configuring the guest'
cp -r "$here/overlay/." "$root/"
install -D "$node_binary" "$root/opt/node/bin/node"
echo guest >"$root/etc/hostname"
echo '127.0.0.1 localhost guest' >"$root/etc/hosts"
: >"$root/etc/resolv.conf"
ssh-keygen -q -t ed25519 -N '' -C guest -f "$out/key"
for user in runner other person; do
  chroot "$root" useradd --create-home --shell /bin/bash --password '*' "$user"
done
install -m 644 "$out/key.pub" "$root/etc/ssh/authorized_keys"
chroot "$root" systemctl enable systemd-networkd
chroot "$root" systemctl disable docker.service docker.socket containerd.service podman.service podman.socket \
  podman-auto-update.service podman-auto-update.timer podman-clean-transient.service podman-restart.service
chroot "$root" systemctl mask systemd-networkd-wait-online.service getty.target e2scrub_reap.service \
  apt-daily.timer apt-daily-upgrade.timer dpkg-db-backup.timer e2scrub_all.timer fstrim.timer \
  dev-hugepages.mount sys-kernel-debug.mount sys-kernel-tracing.mount sys-kernel-config.mount sys-fs-fuse-connections.mount
# Every daemon-reload would run each of these, for nothing.
rm "$root"/usr/lib/systemd/{system,user}-generators/*

echo 'I: writing the disk image'
mkfs.ext4 -q -E lazy_itable_init=0 -d "$root" "$out/disk.img" 12G
chown --reference="$out" "$out"/{key,key.pub,disk.img,vmlinuz-*,initrd-*}
