#!/usr/bin/env bash
# Renders the sample's music from recipes.json, into its resources or into the folder given.
# Needs sox, and the command-line jar: run `mvn package` at the root first.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
earshot() { java -jar "${EARSHOT_JAR:-$here/../../../target/earshot-cli.jar}" "$@" --bank "$here/recipes.json"; }
out=${1:-$here/../src/main/resources/woodland}
mkdir -p "$out"
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# Takes a name, the bpm, and the file's length in eighth notes. Each line of the input is a part:
# an instrument, the eighths that its notes last, the eighths between them, and the notes.
# Those are semitones from the D below middle C, and a dot is a rest.
piece() {
  LC_ALL=C awk -v bpm="$2" -v steps="$3" '
    BEGIN { eighth = 30 / bpm }
    {
      for (i = 4; i <= NF; i++) {
        at = (i - 4) * $3
        if ($i != ".") printf "%f {t: %f, play: \"%s\", params: {hz: %.3f, length: %f}}\n",
          at, at * eighth, $1, 146.832 * 2 ^ ($i / 12), (at + $2 > steps ? steps - at : $2) * eighth
      }
    }
    END { printf "%f {t: %f, end: true}\n", steps, steps * eighth + 0.01 }' |
    LC_ALL=C sort -sn | cut -d ' ' -f 2- >"$work/$1.jsonl"
  earshot render --scene "$work/$1.jsonl" --mix dry --float --out "$work/$1.wav"
  sox -R "$work/$1.wav" --comment '' -C 1 "$out/$1.ogg" remix 1 trim 0 "$((48000 * 30 * $3 / $2))s"
}

# Two bars and a tail.
piece intro 96 20 <<'PARTS'
harp 6 1   0 . 7 . 12 . 14 .   -5 2 7 11 14 19 23 26
pad  8 8   -12 -5
PARTS

piece explore 96 32 <<'PARTS'
harp 4 1   12 19 24 19 22 . 19 .   15 19 22 27 26 . 22 .   14 17 22 26 24 . 22 .   17 21 24 21 19 . 14 .
pad  8 8   -12 -9 -14 -7
pad  8 8   3 7 5 9
pad  8 8   7 10 10 12
PARTS

# One bar and a tail.
piece alarm 96 12 <<'PARTS'
drum   1 0.5   -12 . . -12 -12 . -7 . -5 -5 -2 -2 0 0 3 5
horn   4 4     7 8
horn   4 4     0 1
cymbal 4 8     . 0
PARTS

piece battle 144 32 <<'PARTS'
bass 1 1   -12 -12 0 -12 -12 0 -12 -11   -12 -12 0 -12 -12 0 -9 -11   -16 -16 -4 -16 -16 -4 -16 -14   -17 -17 -5 -17 -5 -4 -5 -13
drum 1 1   -17 . 3 -17 -17 . 3 .   -17 . 3 -17 -17 . 3 3   -17 . 3 -17 -17 . 3 .   -17 . 3 -17 3 0 -2 -5
horn 2 2   12 . 15 13   12 7 . .   8 12 15 17   19 . 13 11
PARTS

# One bar of the battle's, and a long tail.
piece calm 144 20 <<'PARTS'
drum   3 1    -17
cymbal 10 1   0
horn   6 1    12
harp   12 2   . 7 12 19
pad    16 1   -12
PARTS
