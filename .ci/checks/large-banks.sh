# Banks near the size limit, in a heap of 512 MB: a valid one loads, and a spoiled one is refused.
. .ci/common.sh

# bank SOUNDS POINTS FORMAT: the format makes a point of a rising time and a level that seldom repeats.
bank() {
  awk -v sounds="$1" -v points="$2" -v point="$3" 'BEGIN {
    printf "{\"sounds\": ["
    for (s = 0; s < sounds; s++) {
      printf "{\"id\": \"s%d\", \"bus\": \"world\", \"duration\": 1, \"layers\": [", s
      printf "{\"source\": {\"kind\": \"noise\"}, \"envelope\": ["
      for (p = 0; p < points; p++) printf point, p / points, rand()
      print "]}]},"
    }
    print "]}"
  }' >"$work/bank.json"
  [ "$(wc -c <"$work/bank.json")" -gt 30000000 ] || fail "the bank is too small to show anything"
}
load() { timeout 300 java -Xmx512m -jar target/earshot-cli.jar check --bank "$work/bank.json" >"$work/said" 2>&1; }

bank 630 4096 '[0,0,"set"],'
load || fail "short points: $(head -c 500 "$work/said")"
bank 300 4096 '[%.6f,%.6f,"set"],'
load || fail "distinct points: $(head -c 500 "$work/said")"
bank 1 2600000 '[0,0,"set"],'
! load && grep -q 'envelope.*the limit' "$work/said" || fail "too many points: $(head -c 500 "$work/said")"
