# shellcheck shell=bash
# What the scripts need from the system: packages and a display. Source it, then call `require`.

# One need a line: its Debian package, then a command that succeeds if the need is met.
needs_to_build() {
  cat <<'NEEDS'
build-essential command -v cc
pkg-config command -v pkg-config
libgtk-4-dev pkg-config --atleast-version=4.8 gtk4
libadwaita-1-dev pkg-config --atleast-version=1.2 libadwaita-1
libglib2.0-bin command -v glib-compile-schemas
libglib2.0-dev-bin command -v glib-compile-resources
gettext command -v msgfmt
fontconfig command -v fc-list
fonts-cantarell has_font
adwaita-icon-theme has_icons
librsvg2-common has_svg_loader
NEEDS
}

needs_for_display() {
  cat <<'NEEDS'
xvfb command -v Xvfb
xauth command -v xauth
NEEDS
}

needs_to_test() {
  cat <<'NEEDS'
gettext command -v xgettext
meson command -v meson
ninja-build command -v ninja
xdotool command -v xdotool
valgrind command -v valgrind
NEEDS
}

needs_to_animate() {
  cat <<'NEEDS'
fonts-dejavu-core fc-list --quiet DejaVuSansMono
imagemagick command -v import
xdotool command -v xdotool
xterm command -v xterm
NEEDS
}

needs_to_lint() {
  cat <<'NEEDS'
jq command -v jq
shellcheck command -v shellcheck
NEEDS
}

has_font() {
  [[ -n $(fc-list) ]]
}

has_icons() {
  local folder folders
  IFS=: read -ra folders <<<"${XDG_DATA_DIRS:-}:/usr/local/share:/usr/share"
  for folder in "${folders[@]}"; do
    [[ ! -f $folder/icons/Adwaita/index.theme ]] || return 0
  done
  return 1
}

# Newer systems draw SVG icons without a gdk-pixbuf module, so only Debian's package is asked for.
has_svg_loader() {
  ! command -v dpkg-query || [[ $(dpkg-query -Wf '${db:Status-Status}\n' librsvg2-common) =~ (^|$'\n')installed ]]
}

has_display() {
  [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]
}

# Prints the packages that the given groups of needs lack.
missing_packages() {
  local group need
  for group in "$@"; do
    while read -ra need; do
      "${need[@]:1}" >/dev/null 2>&1 || echo "${need[0]}"
    done < <("$group")
  done
}

# usage: require GROUP...
require() {
  local missing as_root=()
  mapfile -t missing < <(missing_packages "$@")
  ((${#missing[@]})) || return 0

  ((EUID == 0)) || as_root=(sudo)
  if ! command -v apt-get >/dev/null || ! command -v "${as_root[0]:-apt-get}" >/dev/null; then
    echo "Install these packages (named as in Debian), then try again: ${missing[*]}" >&2
    return 1
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source fails the update, though the others may have all that is needed.
  "${as_root[@]}" apt-get update -q >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qy --no-install-recommends "${missing[@]}" >&2

  mapfile -t missing < <(missing_packages "$@")
  if ((${#missing[@]})); then
    echo "Still missing or too old: ${missing[*]}. bind needs GTK 4.8 and libadwaita 1.2." >&2
    return 1
  fi
}

# Runs a command on the desktop, or on a virtual display where there is none.
with_display() {
  if has_display; then
    "$@"
  else
    GSK_RENDERER=${GSK_RENDERER:-cairo} GTK_A11Y=${GTK_A11Y:-test} \
      xvfb-run --auto-servernum --server-args='-screen 0 1600x1200x24' "$@"
  fi
}
