# shellcheck shell=bash
# Installs what the other scripts need and this machine lacks, on Debian and Ubuntu, and says so.

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_has() {
  [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *Candidate:\ [0-9]* ]]
}

# LLVM's own repository has the versions that a distribution's release lacks.
add_llvm_repository() {
  local version=$1 codename
  codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  echo "Adding LLVM's package repository for version $version" >&2
  need_packages curl ca-certificates
  curl -fsSL https://apt.llvm.org/llvm-snapshot.gpg.key | as_root tee /etc/apt/trusted.gpg.d/apt.llvm.org.asc >/dev/null
  echo "deb https://apt.llvm.org/$codename/ llvm-toolchain-$codename-$version main" |
    as_root tee "/etc/apt/sources.list.d/llvm-$version.list" >/dev/null
  as_root apt-get update -qq
}

need_packages() {
  local package missing=()
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu, so nothing is installed. Needed, by their Debian names: $*" >&2
    return 0
  fi
  for package in "$@"; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  as_root apt-get update -qq
  for package in "${missing[@]}"; do
    if [[ $package =~ ^mlir-([0-9]+)-tools$ ]] && ! apt_has "$package"; then
      add_llvm_repository "${BASH_REMATCH[1]}"
    fi
  done
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}" >&2
}

need_rust() {
  local oldest version
  PATH=$PATH:$HOME/.cargo/bin
  command -v cc >/dev/null || need_packages gcc libc6-dev
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  version=$(rustc --version 2>/dev/null | cut -d' ' -f2) || true
  printf '%s\n' "$oldest" "${version:-0}" | sort -CV && return 0
  echo "Installing Rust with rustup, because $oldest or later is needed" >&2
  need_packages curl ca-certificates
  curl -fsSL https://sh.rustup.rs | sh -s -- -y --no-modify-path
  PATH=$HOME/.cargo/bin:$PATH
  rustup update stable
}

# Puts ruff and mypy on PATH, from a virtual environment under target/ if they are not there yet.
need_python_linters() {
  PATH=$PATH:$PWD/target/linters/bin
  command -v ruff >/dev/null && command -v mypy >/dev/null && return 0
  echo "Installing ruff and mypy into target/linters" >&2
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  python3 -m venv target/linters
  target/linters/bin/pip install -q ruff mypy
}

# Installs the packages of scripts/hosts.txt into target/hosts, where tests look for them.
need_python_hosts() {
  cat scripts/hosts{,-bare}.txt | cmp -s - target/hosts/hosts.txt && return 0
  echo "Installing the packages of scripts/hosts.txt into target/hosts" >&2
  python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
  [[ -x target/hosts/bin/pip ]] || python3 -m venv target/hosts
  target/hosts/bin/pip install -q -r scripts/hosts.txt
  target/hosts/bin/pip install -q --no-deps -r scripts/hosts-bare.txt
  cat scripts/hosts{,-bare}.txt >target/hosts/hosts.txt
}
