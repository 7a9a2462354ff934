# shellcheck shell=bash
# A display with no screen, and ways to work a window on it, for the checks in this folder. They need
# the packages of the group desktop.

eventually() {
  local deadline=$((SECONDS + 60))

  until "$@"; do
    ((SECONDS < deadline)) || die "this never came true: $*"
    sleep 0.2
  done
}

# prints TEXT COMMAND...
prints() {
  [ "$("${@:2}")" = "$1" ]
}

# Starts two jobs, which the caller must end, and leaves a file in the current folder.
start_desktop() {
  Xvfb -displayfd 4 -screen 0 1280x900x24 -noreset 4>display &
  eventually test -s display
  export DISPLAY
  DISPLAY=:$(cat display)
  openbox 2>/dev/null &
}

# Not the active window: Openbox goes on naming the last one after it has closed, and the next
# program's window gets the same number before it can take keys.
has_focus() {
  [[ $(xdotool getwindowfocus getwindowname 2>/dev/null) == *"$1"* ]]
}

# copies KEYS TEXT
copies() {
  xdotool key "$1" sleep 0.3
  prints "$2" timeout 5 xclip -o -selection clipboard 2>/dev/null
}
