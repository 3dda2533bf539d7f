#!/bin/sh
# Installs the limit-action command, with a Node of its own, where only root can write. It needs no npm.
set -eu

usage='Usage: sudo sh install.sh [--node PATH] [--mirror URL]'
fail() { printf 'install.sh: %s\n' "$@" >&2; exit 1; }

# SHA-256 of bin/node in official builds, for x64 and arm64: those that the runner ships, and the one to download.
release=v24.23.0
official='
6295488653f0d93b0a157841746fef7e72cc4328cfb60c4bbe0ca2668a836ffd 05a69ccdcb795f2a8b86c145e71a6a37cce84fccef5aaf25a8fe38bc9423e732 v20.20.2
bc17c508ffeed0ec622934f9b7fa72f8e78da65350e63c3eceb56fa688aa5e12 3e53e5ff5eaa922f1b4308312d50da9091db62d40b87716ad36c60b347e7f984 v24.19.0
20cde0b1c49e2e26eb1807a4db216f18b015dd4c94e7a04fcab6b1bbaed35ec7 ebaf02f4cae1bc12b64920702fb2eb6691d96345438f4732505d6c0105c52580 v24.23.0'

node='' mirror=https://nodejs.org/dist
while [ $# -gt 0 ]; do
  case $1 in
    --node=?*) node=${1#*=} ;;
    --mirror=?*) mirror=${1#*=} ;;
    --node) node=${2:?needs a path}; shift ;;
    --mirror) mirror=${2:?needs a URL}; shift ;;
    --help | -h) echo "$usage"; exit ;;
    *) fail "$1 is not an option. $usage" ;;
  esac
  shift
done

PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
unset NODE_OPTIONS CDPATH
umask 022
here=$(cd -P "$(dirname "$0")" && pwd)
[ "$(uname -s)" = Linux ] || fail 'limit-action needs Linux.'
[ "$(id -u)" = 0 ] || fail "Installing takes root. $usage"
[ -f "$here/dist/cli.js" ] || fail "$here has no dist/cli.js. Run this script in a whole clone or release archive."
case $here in */_actions/*) fail 'A runner downloaded this copy, and its jobs can change it. Use a fresh clone or release archive.' ;; esac

runs() { "$1" -e 'process.exit(+(parseInt(process.versions.node) < 20))' 2>/dev/null; }

# Whether only root can change a file, or a folder above it.
is_roots() {
  [ -n "$(find "$1" -maxdepth 0 -user 0 ! -perm /022 2>/dev/null)" ] && { [ "$1" = / ] || is_roots "$(dirname "$1")"; }
}

# Takes a Node from stdin. It is judged once it is out of anyone else's reach, and run only if it passes.
take_official() {
  head -c 300000000 >"$stage/node" && chmod 755 "$stage/node" &&
    echo "$official" | grep -qw "$(sha256sum <"$stage/node" | cut -c1-64)" && runs "$stage/node" && node=$stage/node
}

runner_folders() {
  systemctl list-unit-files --no-legend 'actions.runner.*' 2>/dev/null | while read -r unit _; do
    systemctl show --property WorkingDirectory --value -- "$unit"
  done
}

find_node() {
  for candidate in /usr/local/bin/node /usr/bin/node /usr/local/lib/limit-action/current/node; do
    node=$(readlink -e "$candidate") && is_roots "$node" && runs "$node" && echo "Using $node." && return
  done

  # /tmp may forbid running programs.
  mkdir -p /usr/local/lib
  stage=$(mktemp -d /usr/local/lib/limit-action.XXXXXX)
  trap 'rm -rf "$stage"' EXIT
  trap 'exit 1' HUP INT TERM
  runner_folders >"$stage/folders"
  unknown=PATH
  while IFS= read -r folder; do
    for candidate in "$folder/externals/node24/bin/node" "$folder/externals/node20/bin/node"; do
      [ -f "$candidate" ] || continue
      take_official <"$candidate" && echo "Using a copy of $candidate, whose checksum is that of an official build." && return
      echo "Passing over $candidate: jobs can change it, and it is not a build that this script knows."
      unknown=$candidate
    done
  done <"$stage/folders"

  name=node-$release-linux-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  url=$mirror/$release/$name.tar.gz
  echo "Downloading $url"
  if command -v curl >/dev/null; then curl -fsSL --connect-timeout 20 -o "$stage/archive" "$url"; else wget -q -T 20 -O "$stage/archive" "$url"; fi &&
    tar -xOf "$stage/archive" "$name/bin/node" >"$stage/unpacked" && take_official <"$stage/unpacked" && return
  fail 'No Node that root can trust was found, and the download failed, has the wrong checksum, or does not run here.' \
    "Install the nodejs package, version 20 or later, and run this again. Or vouch for a Node: --node $unknown"
}

if [ -z "$node" ]; then find_node; else runs "$node" || fail "$node is not Node 20 or later."; fi
"$node" "$here/dist/cli.js" install
