# Plays samples in windows, on an X server that lasts as long as the check that sources this.
. .ci/common.sh
game=""
mkfifo "$work/display"
Xvfb -displayfd 3 -screen 0 1100x760x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
server=$!
trap 'kill $game $server 2>/dev/null || true; rm -rf "$work"' EXIT
DISPLAY=":$(head -1 "$work/display")"
export DISPLAY

# open_window SAMPLE TITLE ARGUMENTS...
open_window() {
  shown=$1
  ALSOFT_DRIVERS=null timeout 180 java -jar "samples/$1/target/$1.jar" "${@:3}" >"$work/said" 2>"$work/errors" &
  game=$!
  window=$(timeout 60 xdotool search --sync --onlyvisible --name "^$2$") ||
    fail "$1 opened no window: $(cat "$work/errors")"
  xdotool windowfocus --sync "$window" sleep 3
}

# click X Y. With no window manager, the first click is what gives Swing the focus.
click() { xdotool mousemove --window "$window" "$1" "$2" click 1 sleep 1; }

# With SCREENSHOTS set to a folder, it leaves a picture there.
close_window() {
  if [ -n "${SCREENSHOTS:-}" ]; then
    ffmpeg -v error -y -f x11grab -i "$DISPLAY" -frames:v 1 "$SCREENSHOTS/$shown.png"
  fi
  xdotool key Escape
  wait "$game" || fail "$shown did not quit cleanly: $(cat "$work/errors")"
  game=""
  if grep Exception "$work/errors" "$work/said"; then fail "$shown threw"; fi
}
