# shellcheck shell=bash
# Sourced by the other scripts. Each `need_` function uses what is already installed, else installs
# it (into a cache folder where it can), else says what to install.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

tools="${TABLE_READ_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/table-read}"
export PATH="$tools/conda/bin:$tools/cargo/bin:$PWD/node_modules/.bin:$PATH:/usr/sbin"

has() { command -v "$1" >/dev/null; }

fail() {
  echo "$*" >&2
  exit 1
}

from_conda() {
  local verb=create
  [[ -d $tools/conda/conda-meta ]] && verb=install
  echo "Installing $* into $tools/conda" >&2
  micromamba "$verb" --yes --quiet --prefix "$tools/conda" --override-channels --channel conda-forge "$@" >&2
  hash -r
}

# System packages are only installed unasked in CI.
from_apt() {
  [[ -n ${CI:-} ]] && has apt-get || return 1
  local root=(env DEBIAN_FRONTEND=noninteractive)
  [[ $EUID == 0 ]] || root=(sudo "${root[@]}")
  "${root[@]}" apt-get update -qq && "${root[@]}" apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# For tools that are slower to build than they will ever be to run: unoptimized, and without TLS.
from_crates() {
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --no-default-features --root "$tools/cargo" "$@" && hash -r
}

has_wasm_target() {
  has rustc && [[ -d $(rustc --print target-libdir --target wasm32-unknown-unknown) ]]
}

bindgen_version() {
  grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p'
}

# A quick build's wasm is several times the size, and an unoptimized wasm-bindgen would be most of the wait.
need_quick_bindgen() {
  if [[ $("$tools/quick/bin/wasm-bindgen" --version 2>/dev/null) != "wasm-bindgen $(bindgen_version)" ]]; then
    cargo install --no-default-features --root "$tools/quick" --bin wasm-bindgen "wasm-bindgen-cli@$(bindgen_version)"
  fi
  export PATH="$tools/quick/bin:$PATH"
}

need_build_tools() {
  if has_wasm_target; then
    :
  elif has micromamba; then
    from_conda rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0
  elif has rustup; then
    rustup target add wasm32-unknown-unknown
  else
    fail "Install Rust 1.95 or later with rustup (https://rustup.rs), and run this again."
  fi

  if ! has trunk; then
    if has micromamba; then
      from_conda trunk=0.21.14
    else
      # Without this, the libdeflate in its lock file asks for an `evex512` that GCC 16 has dropped.
      CFLAGS="${CFLAGS:-} -D__EVEX512__" cargo install --locked --root "$tools/cargo" trunk@0.21.14
    fi
  fi
  if ! has wasm-opt; then
    if has micromamba; then from_conda binaryen=121; else cargo install --locked --root "$tools/cargo" wasm-opt@0.116.1; fi
  fi

  # Its version must be exactly that of the library.
  local bindgen
  bindgen=$(bindgen_version)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $bindgen" ]]; then
    from_crates --bin wasm-bindgen "wasm-bindgen-cli@$bindgen"
  fi
  cargo fetch --quiet --locked
}

# need PROGRAM CONDA_PACKAGE
need() {
  has "$1" && return
  has micromamba || fail "Install $1, and run this again."
  from_conda "$2"
}

need_node_packages() {
  need npm nodejs=22
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund
}

need_chromium() {
  local name
  if [[ -z ${CHROMIUM:-} ]]; then
    for name in chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome" chromium-headless-shell; do
      CHROMIUM=$(command -v "$name") && break
    done
  fi
  if [[ -z $CHROMIUM ]]; then
    from_apt chromium || fail "Install Chromium or Chrome, or set CHROMIUM to its path."
    CHROMIUM=$(command -v chromium)
  fi
  export CHROMIUM
}

# It has no windows or tabs of its own to draw, and so runs the tests in about half the time.
prefer_headless_shell() {
  [[ -z ${CHROMIUM:-} ]] || return 0
  if has chromium-headless-shell || from_apt chromium-headless-shell; then
    CHROMIUM=$(command -v chromium-headless-shell)
  fi
}

# Without these, a few browser tests are skipped. CI skips none.
want_test_extras() {
  has geckodriver || ! has micromamba || from_conda geckodriver
  local program lacking=()
  for program in WebKitWebDriver xvfb-run dbus-run-session firefox-esr pdftotext nats-server mosquitto; do
    has "$program" || lacking+=("$program")
  done
  ((${#lacking[@]} == 0)) && return
  from_apt webkit2gtk-driver xvfb xauth dbus-daemon firefox-esr poppler-utils nats-server mosquitto fonts-noto-color-emoji fonts-noto-cjk fonts-noto-core && return
  [[ -z ${CI:-} ]] || fail "CI needs ${lacking[*]}."
  echo "Some browser tests are skipped without ${lacking[*]}." >&2
}
