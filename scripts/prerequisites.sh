# Finds or installs the programs that tests and benchmarks need. Source it after common.sh.
# shellcheck shell=sh

PATH=$PATH:$PWD/target/geckodriver/bin
export PATH

has() {
  command -v "$1" >/dev/null 2>&1
}

# Installs Debian packages, if that can be done without asking for a password.
apt_install() {
  has apt-get || return 1
  as_root=
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root='sudo -n'
  fi
  echo "Installing $*..." >&2
  $as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

need_chromium() {
  has chromedriver && return
  # Beside Google Chrome, Selenium fetches the matching driver itself.
  has google-chrome || [ -d '/Applications/Google Chrome.app' ] && return
  apt_install chromium chromium-driver fonts-dejavu-core && return
  echo "The tests need Google Chrome, or Chromium and its driver on the PATH." >&2
  echo "On Debian: sudo apt-get install chromium chromium-driver" >&2
  exit 1
}

need_node_packages() {
  if ! has npm && ! apt_install nodejs npm; then
    echo "The JavaScript linters need Node.js 18.18 or later, with npm." >&2
    echo "On Debian: sudo apt-get install nodejs npm" >&2
    exit 1
  fi
  if [ ! -e node_modules/.package-lock.json ] || [ -n "$(find package-lock.json -newer node_modules/.package-lock.json)" ]; then
    npm ci --no-audit --no-fund --loglevel=error
  fi
}

# For CI. Elsewhere, the tests that need these two are skipped when they are missing.
install_firefox_and_webkit() {
  has firefox-esr || has firefox || apt_install firefox-esr
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth
  has geckodriver || micromamba create -y -q -p "$PWD/target/geckodriver" -c conda-forge geckodriver
}

# For the tests of online play, which are skipped without them, except in CI.
install_network_tools() {
  { has ip && has nft && has turnserver; } || apt_install iproute2 nftables coturn
}

# For the soak and the benchmark of online play, which delay a line with these.
install_delay_tools() {
  { has vde_switch && has wirefilter; } || apt_install vde-switch vde-wirefilter
}
