#!/usr/bin/env bash
# The Debian packages that each job needs, and `need`, which installs the missing ones.
# shellcheck disable=SC2034 # The lists are for the script that sources this.

library_packages=(
  boost libprotobuf-dev libspdlog-dev libfmt-dev libcli11-dev libyaml-cpp-dev libssl-dev
  libexpected-dev libutfcpp-dev libsqlitecpp-dev libsqlite3-dev libpq-dev prometheus-cpp-dev
  libeigen3-dev libncurses-dev libqrencode-dev libjemalloc-dev zlib1g-dev libutf8proc-dev libcsv-dev
)
build_packages=(
  g++ cmake ninja-build pkg-config nodejs npm ca-certificates protobuf-compiler
  "${library_packages[@]}"
)
unit_test_packages=(catch2 librapidcheck-dev postgresql)
test_packages=(
  "${unit_test_packages[@]}" git mold python3-pytest python3-pytest-xdist python3-websockets
  python3-protobuf chromium fonts-dejavu-core fonts-noto-core nginx openssl sqlite3 tmux iproute2
)
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck python3-flake8 python3-mypy)
full_test_packages=(
  clang-19 libclang-rt-19-dev debootstrap strace systemd firefox-esr buildah caddy curl jq
  qemu-user-static zsh fish mandoc
)
package_packages=(dpkg-dev file)
release_packages=(patchelf)
bench_packages=(python3 postgresql)

installed() { [[ $(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

present() {
  case $1 in
    # Node often comes from elsewhere than Debian, and the two sets of packages conflict.
    nodejs) command -v node >/dev/null ;;
    npm) command -v npm >/dev/null ;;
    boost) installed "$(boost_package)" ;;
    *) installed "$1" ;;
  esac
}

# Whether this system is, or is based on, one of these releases of Debian or Ubuntu: "a|b".
based_on() { grep -qsE "^(DEBIAN|UBUNTU|VERSION)_CODENAME=\"?($1)" /etc/os-release; }

# Debian 12's plain package is older than the 1.81 that Ladders needs.
boost_package() {
  if based_on bookworm; then
    echo libboost1.81-dev
  else
    echo libboost-dev
  fi
}

check_system() {
  local system
  if [[ $(uname -s) != Linux ]]; then
    system=$(uname -s)
  elif based_on 'stretch|buster|bullseye|xenial|bionic|focal|jammy|kinetic|lunar|mantic'; then
    system=$(sed -n 's/^PRETTY_NAME=//p' /etc/os-release | tr -d '"')
  else
    return 0
  fi
  echo "Ladders needs Debian 12, Ubuntu 24.04 or a newer Linux to build, not $system:" \
    "run 'docker compose up' instead (see docs/install.md)." >&2
  exit 1
}

need() {
  check_system
  if ! command -v apt-get >/dev/null; then
    echo "There is no apt here. This needs your system's equivalents of: $*" >&2
    return
  fi
  local name missing=() as_root=()
  for name in "$@"; do
    present "$name" || missing+=("${name/#boost/$(boost_package)}")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  echo "Installing with apt: ${missing[*]}" >&2
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
