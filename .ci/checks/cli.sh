# The packaged command line: exit statuses, the same bits on every JDK, and sound through OpenAL.
. .ci/common.sh
scene=$PWD/src/test/resources/scenes/busy.jsonl
goldens=$PWD/src/test/resources/golden
cd "$work"

earshot() { java -Djava.io.tmpdir="$work" -jar "$cli_jar" "$@"; }
exits() {
  local wanted=$1 status=0
  shift
  earshot "$@" >out 2>err || status=$?
  [ "$status" = "$wanted" ] || fail "$* exited with $status, not $wanted: $(cat err)"
  ! grep -q $'^\tat ' err || fail "$* printed a stack trace"
}

exits 0 check
exits 1 plan no_such_sound
exits 2 plan --no-such-flag

earshot render --scene "$scene" --float --out first.wav --events first.log
echo earlier >appended
earshot render --scene "$scene" --out /dev/null --events /dev/stdout >>appended
cmp appended <(echo earlier; cat first.log) || fail "/dev/stdout was not appended to"
same_bits() {
  "$@" -jar "$cli_jar" render --scene "$scene" --float --out again.wav --events again.log
  cmp first.wav again.wav && cmp first.log again.log || fail "the scene differs with $*"
  "$@" -jar "$cli_jar" golden --dir "$goldens" >out || fail "$*: $(cat out)"
  echo "same bits with $*"
}
# Without its intrinsics a JVM computes Math.sin as another platform's would.
same_bits java -XX:+UnlockDiagnosticVMOptions -XX:-UseLibmIntrinsic -XX:TieredStopAtLevel=1
for other in $(realpath -qe /usr/lib/jvm/*/bin/java | sort -u); do
  major=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "${other%/bin/java}/release" 2>/dev/null || true)
  if [ "${major:-0}" -ge 17 ]; then same_bits "$other"; fi
done

# Two seconds of 1 kHz through OpenAL's wave writer. A gap would change the tone's length, and a
# jump would break the rule that ties each sample of a sine to the two before it.
cat >tone.json <<'JSON'
{"id": "tone", "bus": "world", "duration": 2, "layers": [{
  "source": {"kind": "osc", "wave": "sine", "frequency": {"set": 1000}},
  "envelope": [[0, 0, "set"], [0.05, 0.5, "linear"], [1.95, 0.5, "set"], [2, 0, "linear"]]}]}
JSON
echo '{"t": 0.1, "play": "tone"}' >tone.jsonl
cat >alsoft.conf <<CONF
[general]
frequency=48000
channels=stereo
sample-type=float32
[wave]
file=$work/heard.wav
CONF
unbroken() {
  rm -f heard.wav
  ALSOFT_DRIVERS=wave ALSOFT_CONF=alsoft.conf earshot play --bank tone.json --mix dry "$@"
  sox -V1 heard.wav -t f32 - remix 1 | od -An -v -f -w4 | awk -v what="play $*" '
    { x = $1; jump = x - 2 * cos(2 * 3.14159265358979 / 48) * a + b; b = a; a = x }
    jump * jump > worst * worst { worst = jump }
    x > 0.25 { if (!first) first = NR; last = NR }
    END {
      seconds = (last - first) / 48000
      printf "%s: %.4f s above half level, worst jump %.5f\n", what, seconds, worst
      exit !(seconds > 1.947 && seconds < 1.953 && worst * worst < 1e-6)
    }' || fail "the tone is broken"
}
unbroken tone
unbroken --scene tone.jsonl

# The wave writer has no file here, so there is no device.
ALSOFT_DRIVERS=wave ALSOFT_CONF=absent.conf exits 0 demo
grep -q 'No sound device' err || fail "demo did not say that there is no device"
[ "$(soxi -D "$(cat out)")" = 12.500000 ] || fail "demo did not name a whole WAV file"
