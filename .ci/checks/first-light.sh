# The First Light sample: its files are what its recipes bake to, and its jar plays a whole climb.
. .ci/common.sh
files=samples/first-light/src/main/resources/first-light

bash samples/first-light/bake.sh "$work"
diff -r "$work/beds" "$files/beds"
diff -r "$work/effects" "$files/effects"
java -jar target/earshot-cli.jar check --strict "$files"/{beds/baked,effects/baked,first-light}.json

java -jar samples/first-light/target/first-light.jar --out "$work/climb.wav" | tee "$work/captions"
grep -q 'Crow: Wait for me' "$work/captions"
sox "$work/climb.wav" -n stat 2>&1 | awk '/^RMS +amplitude/ { heard = $3 > 0.02 && $3 < 0.2 } END { exit !heard }'
