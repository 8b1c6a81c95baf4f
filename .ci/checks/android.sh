# Dexes the jar for API 26, and runs its desugared classes under Robolectric with no LWJGL.
. .ci/common.sh
out=$PWD/target/android
copy=org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies
rm -rf "$out"
mkdir -p "$out"/{dex,sdk,classes,assets/sounds/deep}

mvn --quiet --file .ci/checks/android/pom.xml $copy -DoutputDirectory="$out/lib"
mvn --quiet $copy -DincludeGroupIds=org.joml,com.fasterxml -DoutputDirectory="$out/own"
mvn --quiet "${copy%-dependencies}" -DoutputDirectory="$out/sdk" \
  -Dartifact=org.robolectric:android-all-instrumented:15-robolectric-12650502-i7
mv "$out"/lib/android-all-instrumented-*.jar "$out"/lib/r8-*.jar "$out/sdk"
for aar in "$out"/lib/*.aar; do
  (cd "$out" && jar xf "$aar" classes.jar && mv classes.jar "$aar.jar")
done

d8() {
  java -cp "$out/sdk/*" com.android.tools.r8.D8 --release --min-api 26 \
    --lib "$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")" "$@" >"$out/d8.txt" 2>&1 ||
    { cat "$out/d8.txt"; exit 1; }
}
d8 --output "$out/dex" "$library_jar" "$out"/own/*.jar
echo "dexed: $(cat "$out"/dex/*.dex | wc -c) bytes"
d8 --classfile --output "$out/desugared.jar" "$library_jar"

cp src/test/resources/audio-files/mp3_mono.mp3 "$out/assets/sounds/mp3.mp3"
cp src/test/resources/audio-files/ogg_mono.ogg "$out/assets/sounds/deep/ogg.ogg"
sox -n -r 44100 -b 16 -c 1 "$out/assets/mono.wav" synth 0.5 sine 441 vol 0.25
sox -n -r 44100 -b 16 -c 2 "$out/assets/stereo.wav" synth 0.5 sine 441 vol 0.25

jar cfM "$out/app.apk" -C "$out" assets

# The jar comes after its desugared classes, for its resources.
path="$out/classes:$out/desugared.jar:$library_jar:$out/own/*:$out/lib/*"
javac -proc:none -nowarn -cp "$path" -d "$out/classes" .ci/checks/android/*.java
timeout 600 java -cp "$path" -Dout="$out" -Drobolectric.offline=true -Drobolectric.dependency.dir="$out/sdk" \
  org.junit.runner.JUnitCore check.AndroidCheck

java -jar target/earshot-cli.jar render --scene "$out/recorded.jsonl" --out "$out/replayed.wav"
sox "$out/replayed.wav" -n stat 2>&1 | awk '/Maximum amplitude/ { heard = $3 > 0.01 } END { exit !heard }'
echo "android: ok"
