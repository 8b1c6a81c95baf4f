#!/usr/bin/env bash
# Remakes the woodland's music, and runs its jar: headless, then in a window under Xvfb.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ALSOFT_DRIVERS=null
sample=samples/woodland
kept=$sample/src/main/resources/woodland
fail() { echo "woodland: $*" >&2; exit 1; }

java -jar target/earshot-cli.jar check --strict $kept/bank.json

# Encoders differ, so the sound is compared, and not the bytes.
$sample/takes/remake.sh "$work/music" >/dev/null
for file in "$kept"/*.ogg; do
  difference=$(sox -m -v 1 "$file" -v -1 "$work/music/${file##*/}" -n stats 2>&1 | awk '/^Pk lev dB/ { print $4 }')
  awk -v db="$difference" 'BEGIN { exit !(db == "-inf" || (db != "" && db + 0 < -20)) }' ||
    fail "remake.sh gives another $file: the difference peaks at $difference dBFS"
done

env -u DISPLAY java -jar $sample/target/woodland.jar --out "$work/walk.wav" | tee "$work/said"
grep -q 'battle at bar 0' "$work/said" || fail "the battle never began"

cat >"$work/play.sh" <<'PLAY'
timeout 120 java -jar "$1" >"$2/said" 2>&1 &
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Woodland$')
xdotool windowfocus --sync "$window" sleep 3
xdotool mousemove --window "$window" 5 5 click 1 sleep 1
xdotool keydown Right sleep 14 keyup Right sleep 6
if [ -n "${SCREENSHOTS:-}" ]; then
  ffmpeg -v error -y -f x11grab -i "$DISPLAY" -frames:v 1 "$SCREENSHOTS/woodland.png"
fi
xdotool key Escape
wait $!
PLAY
xvfb-run -a -s '-screen 0 900x600x24' bash -e "$work/play.sh" $sample/target/woodland.jar "$work" ||
  fail "the window did not quit cleanly: $(cat "$work/said")"
if grep Exception "$work/said"; then fail "the window threw"; fi
grep -q '^battle at bar' "$work/said" || fail "the window did not follow the keys: $(cat "$work/said")"
