#!/usr/bin/env bash
# Renders recipes.json into the sample's four audio files, or into the folder given.
# Needs sox, and the command-line jar: run `mvn package` at the root first.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
earshot() { java -jar "${EARSHOT_JAR:-$here/../../../target/earshot-cli.jar}" "$@" --bank "$here/recipes.json"; }
out=${1:-$here/../src/main/resources/drive}
mkdir -p "$out"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The engines are lossless, since a lossy file's ends do not quite meet.
earshot bake engine_low engine_mid engine_high --seconds 1.44 --sample-rate 24000 --out "$work/engine"
for speed in low mid high; do
  sox "$work/engine/engine_$speed.wav" --comment '' "$out/engine_$speed.flac"
done

# Four bars of eighth notes at 120 bpm, in semitones from A; a dot is a rest.
roots="0 -4 3 -2"
tune="12 . 7 12 15 . 14 12   8 . 12 . 15 12 8 .   10 . 7 10 15 . 19 17   14 . 10 14 17 14 10 ."
LC_ALL=C awk -v roots="$roots" -v tune="$tune" '
  function play(sound) { printf "{t: %g, play: \"%s\"}\n", step / 4, sound }
  function note(sound, a, semitones) {
    printf "{t: %g, play: \"%s\", params: {hz: %.3f}}\n", step / 4, sound, a * 2 ^ (semitones / 12)
  }
  BEGIN {
    split(roots, root)
    steps = split(tune, melody)
    for (step = 0; step < steps; step++) {
      note("bass", 55, root[int(step / 8) + 1] + 12 * (step % 2))
      if (melody[step + 1] != ".") note("lead", 220, melody[step + 1])
      if (step % 2 == 0) play(step % 4 ? "snare" : "kick")
    }
    printf "{t: %g, end: true}\n", steps / 4
  }' >"$work/song.jsonl"
earshot render --scene "$work/song.jsonl" --mix dry --float --out "$work/song.wav"
sox -R "$work/song.wav" --comment '' -C 2 "$out/song.ogg" remix 1 trim 0 8 rate 32000
