#!/usr/bin/env bash
# Remakes the test drive's files, and runs its jar: headless, then in a window under Xvfb.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export ALSOFT_DRIVERS=null
sample=samples/test-drive
kept=$sample/src/main/resources/drive
fail() { echo "test-drive: $*" >&2; exit 1; }
peak() { sox "$@" stats 2>&1 | awk '/^Pk lev dB/ { print $4 }'; }

java -jar target/earshot-cli.jar check --strict $kept/bank.json

# Encoders differ, so the sound is compared, and not the bytes.
$sample/takes/remake.sh "$work/drive" >/dev/null
for file in engine_low.flac engine_mid.flac engine_high.flac song.ogg; do
  difference=$(peak -m -v 1 "$kept/$file" -v -1 "$work/drive/$file" -n)
  awk -v db="$difference" 'BEGIN { exit !(db == "-inf" || (db != "" && db + 0 < -20)) }' ||
    fail "remake.sh gives another $file: the difference peaks at $difference dBFS"
done

env -u DISPLAY java -jar $sample/target/test-drive.jar --out "$work/drive.wav" | tee "$work/said"
grep -q 'slow motion .*gear 4.*radio on' "$work/said" || fail "the route was not driven"
awk -v db="$(peak "$work/drive.wav" -n)" 'BEGIN { exit !(db + 0 > -12 && db + 0 <= -1) }' ||
  fail "the drive does not peak from -12 to -1 dBFS"

cat >"$work/play.sh" <<'PLAY'
timeout 120 java -jar "$1" >"$2/said" 2>&1 &
window=$(timeout 60 xdotool search --sync --onlyvisible --name '^Test drive$')
xdotool windowfocus --sync "$window" sleep 3
xdotool mousemove --window "$window" 5 5 click 1 sleep 1
xdotool key r keydown Up sleep 4 keyup Up key s sleep 1
if [ -n "${SCREENSHOTS:-}" ]; then
  ffmpeg -v error -y -f x11grab -i "$DISPLAY" -frames:v 1 "$SCREENSHOTS/test-drive.png"
fi
xdotool key Escape
wait $!
PLAY
xvfb-run -a -s '-screen 0 900x600x24' bash -e "$work/play.sh" $sample/target/test-drive.jar "$work" ||
  fail "the window did not quit cleanly: $(cat "$work/said")"
if grep Exception "$work/said"; then fail "the window threw"; fi
grep -Eq '^[1-9][0-9]* km/h.*radio on, slow motion: .*[1-9][0-9]* started' "$work/said" ||
  fail "the window did not follow the keys: $(cat "$work/said")"
