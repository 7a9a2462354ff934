# shellcheck shell=sh disable=SC2034
# What the scripts in this folder share. RETROGRID_BUILD names another build folder than _build.

top=$(cd "$(dirname "$0")/.." && pwd)
build=${RETROGRID_BUILD:-_build}
case $build in
  /*) ;;
  *) build=$top/$build ;;
esac

app_id=io.github.retrogrid.Retrogrid
manifest=$top/flatpak/$app_id.json
runtime_version=$(sed -n 's/.*"runtime-version": "\(.*\)".*/\1/p' "$manifest")

die() {
  echo "$(basename "$0"): $*" >&2
  exit 1
}

# Prints debian, fedora or arch, which stand for their derivatives too, or else other. Fedora and Arch
# offer apt and dpkg as well, but dpkg has no packages there.
get_distribution() {
  if command -v apt-get >/dev/null && dpkg-query -W dpkg >/dev/null 2>&1; then
    echo debian
  elif command -v dnf >/dev/null; then
    echo fedora
  elif command -v pacman >/dev/null; then
    echo arch
  else
    echo other
  fi
}

# Before 1.3.4, flatpak-builder leaves that to a tool which GNOME's SDK no longer has.
composes_appstream() {
  printf '%s\n' 1.3.4 "$(flatpak-builder --version | tr -cd 0-9.)" | sort --version-sort --check=quiet
}

# Sets up the build folder with the Meson options given, or applies them to the one that exists.
configure() {
  if [ ! -f "$build/build.ninja" ]; then
    meson setup "$@" "$build" "$top"
  elif [ $# -gt 0 ]; then
    meson setup --reconfigure "$@" "$build" "$top"
  fi
}
