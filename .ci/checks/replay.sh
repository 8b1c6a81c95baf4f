# A recorded minute of the survivors sample replays bit for bit, away from the game's assets, and
# diff finds in it the one sound that has changed.
. .ci/common.sh

java -jar samples/survivors/target/survivors.jar --record "$work/game/run.jsonl" --out "$work/heard.wav" >"$work/said"
mv "$work/game" "$work/sent"
java -jar target/earshot-cli.jar render --scene "$work/sent/run.jsonl" --out "$work/replayed.wav" --events "$work/events"

[ "$(soxi -s "$work/replayed.wav")" = 2880000 ] || fail "the replay is not a minute long"
cmp <(sox "$work/heard.wav" -t raw -) <(sox "$work/replayed.wav" -t raw -) || fail "the samples differ"
[ "$(grep -c '"event":"start"' "$work/events")" -gt 100 ] || fail "hardly anything played"
grep -q '"event":"refused".*"reason"' "$work/events" || fail "the log explains no refusal"

bank=samples/survivors/src/main/resources/survivors.json
sed '/"id": "shot"/,/"gain"/s/"gain": 0.16/"gain": 0.32/' "$bank" >"$work/louder.json"
diff_against() {
  java -jar target/earshot-cli.jar diff --scene "$work/sent/run.jsonl" --bank "$bank" --against "$@" >"$work/diff"
}
diff_against "$bank" && [ ! -s "$work/diff" ] || fail "equal banks differ"
! diff_against "$work/louder.json" --page target/diff.html || fail "a doubled gain goes unnoticed"
cat "$work/diff"
[ "$(grep -c '^| `' "$work/diff")" = 1 ] && grep -q '^| `shot` | loudness +6.0 dB' "$work/diff" ||
  fail "diff does not name the one sound"
