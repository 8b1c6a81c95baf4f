# Runs survivors, push-puzzle and cards from their jars: headless, then in windows.
. .ci/window.sh

headless survivors --silent
hash=$(grep '^hash' "$work/said")
for fps in 30 144; do
  headless survivors --fps $fps --out "$work/survivors.wav"
  says "^$hash$"
  [ "$(soxi -s "$work/survivors.wav")" = 2880000 ] || fail "survivors did not record a minute"
  peaks_between "$work/survivors.wav" -12 -1
done

headless push-puzzle --out "$work/puzzle.wav"
says "Level 3 solved"
peaks_between "$work/puzzle.wav" -20 -1

settings=(--settings "$work/cards.json")
headless cards "${settings[@]}" --volume 80 --mute --out "$work/cards.wav"
headless cards "${settings[@]}" --out "$work/cards.wav"
says "volume 80%, sound off"
[ "$(peak "$work/cards.wav")" = -inf ] || fail "cards is not silent after a muted run"
headless cards "${settings[@]}" --unmute --out "$work/cards.wav"
peaks_between "$work/cards.wav" -24 -4

open_window survivors Survivors
click 5 5
xdotool keydown Right sleep 2 keyup Right key p sleep 0.5 key p sleep 4
close_window
says "[1-9][0-9]* started"

open_window push-puzzle "Push puzzle"
click 5 5
xdotool key --delay 500 Right z Right Right Right Return Up Right
close_window
says "[1-9][0-9]* started"

open_window cards Cards "${settings[@]}"
click 5 5
click 360 200
click 210 590
click 420 590
close_window
says "[1-9][0-9]* started"
headless cards "${settings[@]}" --out "$work/cards.wav"
says "volume 50%, sound off"
