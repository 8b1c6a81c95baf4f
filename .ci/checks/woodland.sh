# Remakes the woodland's music, and runs its jar: headless, then in a window.
. .ci/window.sh
kept=samples/woodland/src/main/resources/woodland

java -jar "$cli_jar" check --strict $kept/bank.json
samples/woodland/takes/remake.sh "$work/music" >/dev/null
for file in "$kept"/*.ogg; do
  sounds_alike "$file" "$work/music/${file##*/}"
done

headless woodland --out "$work/walk.wav"
says 'battle at bar 0'

open_window woodland Woodland
click 5 5
xdotool keydown Right sleep 14 keyup Right sleep 6
close_window
says '^battle at bar'
