# Holds the shooting range's rifle against the criteria, as shipped and as remade, and runs its jar.
. .ci/window.sh
bank=samples/shooting-range/src/main/resources/range/bank.json

java -jar "$cli_jar" measure --strict --bank $bank
samples/shooting-range/takes/remake.sh "$work/range" >/dev/null
cp $bank "$work/range"
java -jar "$cli_jar" measure --strict --bank "$work/range/bank.json" >"$work/said" ||
  fail "the remade takes fail: $(cat "$work/said")"

headless shooting-range --out "$work/tour.wav"
says '200 m .*rifle_far'
peaks_between "$work/tour.wav" -12 -1

open_window shooting-range 'Shooting range'
click 600 180
xdotool key --delay 200 space w i 3
xdotool keydown f sleep 1 keyup f
close_window
says '43 m, heavy load, indoors, behind a wall: .*[1-9][0-9]* started'
