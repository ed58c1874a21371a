#!/usr/bin/env bash
# Fresh Debian systems, for tests that run as root. They are made in $scratch, which is removed at
# the end. If LADDERS_SCRATCH names a folder, they are kept there instead, and used again.

checkout=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
if [[ -n ${LADDERS_SCRATCH:-} ]]; then
  mkdir -p "$LADDERS_SCRATCH"
  scratch=$(realpath "$LADDERS_SCRATCH")
else
  scratch=$(mktemp -d -p /var/tmp)
  trap 'rm -rf --one-file-system "$scratch"' EXIT
fi

# Makes $scratch/SUITE, a bare system that reaches Debian and npm in the way that this machine does.
bootstrap() {
  local root=$scratch/$1 mirror apt_proxy='' key
  if [[ ! -d $root ]]; then
    # shellcheck disable=SC2016 # apt expands it.
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    eval "$(apt-config shell apt_proxy Acquire::http::Proxy)"
    http_proxy=${apt_proxy:-${http_proxy:-}} unshare --mount \
      debootstrap --variant=minbase "$1" "$root.part" ${mirror:+"$mirror"}
    rm "$root.part"/var/cache/apt/archives/*.deb
    mv "$root.part" "$root"
  fi
  apt-config dump Acquire::http Acquire::https >"$root/etc/apt/apt.conf.d/50host"
  echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/no-fsync"
  cp -L /etc/hosts /etc/resolv.conf "$root/etc/"
  cp -RL /usr/local/share/ca-certificates "$root/usr/local/share/"
  {
    for key in registry proxy https-proxy; do
      echo "$key=$(npm config get $key)"
    done
    echo cafile=/etc/ssl/certs/ca-certificates.crt
  } | tee "$root/root/.npmrc" >"$root/etc/skel/.npmrc"

  # The network is this machine's, so installing nginx or PostgreSQL must not start it.
  printf '#!/bin/sh\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
  chmod +x "$root/usr/sbin/policy-rc.d"
}

# inside_as USER HOME ROOT SCRIPT. Its mounts and processes end with it.
inside_as() {
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --mount --pid --fork --kill-child bash -ec '
    mount --bind "$3" "$3"
    mount -t proc proc "$3/proc"
    mount --rbind /dev "$3/dev"
    mount -t tmpfs tmpfs "$3/dev/shm"
    chroot --userspec="$1" "$3" env -i -C "$2" HOME="$2" USER="$1" LANG=C.UTF-8 \
      PATH=/usr/local/bin:/usr/bin:/bin bash -euxo pipefail -c "$4" </dev/null
  ' - "$@"
}

# Runs a script as the user that add_player made.
inside() { inside_as player /home/player "$@"; }

# Gives a system a user with git and sudo.
add_player() {
  install "$checkout/tests/full/play-a-game" "$1/usr/local/bin/"
  inside_as root /root "$1" '
    PATH+=:/usr/sbin:/sbin
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends git sudo
    id player || useradd --create-home player
    echo "player ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/player'
}

# Puts the last commit where the user can clone it.
share_commit() {
  rm -rf "$1/srv/ladders.git"
  git clone --quiet --bare --no-local "$checkout" "$1/srv/ladders.git"
  chroot "$1" chown -R player: /srv/ladders.git
}
