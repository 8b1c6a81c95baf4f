# Remakes the test drive's files, and runs its jar: headless, then in a window.
. .ci/window.sh
kept=samples/test-drive/src/main/resources/drive

java -jar "$cli_jar" check --strict $kept/bank.json
samples/test-drive/takes/remake.sh "$work/drive" >/dev/null
for file in engine_low.flac engine_mid.flac engine_high.flac song.ogg; do
  sounds_alike "$kept/$file" "$work/drive/$file"
done

headless test-drive --out "$work/drive.wav"
says 'slow motion .*gear 4.*radio on'
peaks_between "$work/drive.wav" -12 -1

open_window test-drive 'Test drive'
click 5 5
xdotool key r keydown Up sleep 4 keyup Up key s sleep 1
close_window
says '^[1-9][0-9]* km/h.*radio on, slow motion: .*[1-9][0-9]* started'
