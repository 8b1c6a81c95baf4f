# What the checks share. A check sources it while it is at the top of the checkout.
version=$(sed -n 's#^  <version>\(.*\)</version>#\1#p' pom.xml)
library_jar=$PWD/target/earshot-$version.jar
cli_jar=$PWD/target/earshot-cli.jar

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fail() { echo "$(basename "$0" .sh): $*" >&2; exit 1; }

# peak SOX_ARGUMENTS...: in dBFS.
peak() { sox "$@" -n stats 2>&1 | awk '/^Pk lev dB/ { print $4 }'; }

# peaks_between FILE LOW HIGH
peaks_between() {
  awk -v db="$(peak "$1")" -v low="$2" -v high="$3" \
    'BEGIN { exit !(db ~ /[0-9]/ && db + 0 >= low && db + 0 <= high) }' ||
    fail "$1 peaks at $(peak "$1") dBFS, not from $2 to $3"
}

# sounds_alike KEPT REMADE. Encoders differ, so the sound is compared, and not the bytes.
sounds_alike() {
  local difference
  difference=$(peak -m -v 1 "$1" -v -1 "$2") || fail "$1 cannot be compared with $2"
  awk -v db="$difference" 'BEGIN { exit !(db == "-inf" || (db != "" && db + 0 < -20)) }' ||
    fail "remaking gives another $1: the difference peaks at $difference dBFS"
}

# headless SAMPLE ARGUMENTS...: runs a sample's jar with no display.
headless() { env -u DISPLAY ALSOFT_DRIVERS=null java -jar "samples/$1/target/$1.jar" "${@:2}" >"$work/said"; }

# says PATTERN: the last sample to run printed it.
says() { grep -Eq "$1" "$work/said" || fail "expected /$1/ in: $(cat "$work/said")"; }
