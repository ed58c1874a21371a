#!/usr/bin/env bash
# The Debian packages that each job needs, and `need`, which installs the missing ones.
# shellcheck disable=SC2034 # The lists are for the script that sources this.

build_packages=(
  g++ cmake ninja-build pkg-config nodejs npm ca-certificates boost protobuf-compiler
  libprotobuf-dev libspdlog-dev libfmt-dev libcli11-dev libyaml-cpp-dev libssl-dev libexpected-dev
  libutfcpp-dev libsqlitecpp-dev libsqlite3-dev libpq-dev prometheus-cpp-dev libeigen3-dev
  libncurses-dev libqrencode-dev libjemalloc-dev zlib1g-dev libutf8proc-dev libcsv-dev
)
test_packages=(
  git mold catch2 librapidcheck-dev python3-pytest python3-pytest-xdist python3-websockets
  python3-protobuf chromium fonts-dejavu-core fonts-noto-core
  postgresql nginx openssl sqlite3 tmux iproute2
)
lint_packages=(git clang-format-19 clang-tidy-19 shellcheck python3-flake8 python3-mypy)
full_test_packages=(clang-19 libclang-rt-19-dev debootstrap strace systemd firefox-esr zsh fish mandoc)
package_packages=(dpkg-dev file)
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

# Debian 12's plain package is older than the 1.81 that Ladders needs.
boost_package() {
  if grep -qE '^(UBUNTU|VERSION)_CODENAME=(bookworm|jammy)' /etc/os-release; then
    echo libboost1.81-dev
  else
    echo libboost-dev
  fi
}

need() {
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
