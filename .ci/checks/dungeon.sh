# The packaged dungeon: one command starts it all, and the fetched gong is in what Alice hears.
. .ci/common.sh
jar=$PWD/samples/dungeon/target/dungeon.jar
data=$PWD/samples/dungeon/src/main/resources/dungeon
cd "$work"

# The RMS level around the gong's second partial, in the second after Bob strikes it.
gong_level() { sox "$1" -n trim 5.2 1 remix - sinc -t 10 343-363 stats 2>&1 | awk '/RMS lev dB/ {print $4}'; }

java -jar "$jar" --home home --out with.wav >first.log
grep -q '^mirror  200 /complete/gong.wav' first.log || fail "the gong was not fetched"

printf 'Object gong\nsound apply 0\nend\n' >quiet.arc
java -jar "$jar" --archetypes quiet.arc --out without.wav >quiet.log
! grep -q '^mirror' quiet.log || fail "a cleared sound was fetched"
with=$(gong_level with.wav) without=$(gong_level without.wav)
echo "the gong's band: $with dB with it, $without dB without"
awk -v a="$with" -v b="$without" 'BEGIN { exit !(a > b + 10) }' || fail "Alice does not hear the gong"

java -jar "$jar" --home home --out again.wav >second.log
! grep -q '^mirror  200' second.log || fail "an unchanged file was downloaded again"
cmp with.wav again.wav || fail "the cached gong sounds different"

java -jar "$cli_jar" objects "$data/archetypes" "$data/cave.map" >objects.jsonl
grep -q '"object":"orc","event":"death".*creature_roar' objects.jsonl || fail "objects lost the chief's own line"
