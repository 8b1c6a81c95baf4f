# Plays through private PulseAudio and PipeWire servers with each supported LWJGL, while their devices
# hang, go and come back, and records what each sink is given.
. .ci/common.sh
out=$PWD/target/sound-server
rm -rf "$out"

runs=()
for lwjgl in 3.3.3 3.3.6 3.4.3; do
  mvn --batch-mode --quiet --file .ci/checks/lwjgl -Dearshot.version="$version" -Dlwjgl.version=$lwjgl \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
    -DexcludeArtifactIds=earshot -DoutputDirectory="$out/$lwjgl"
  runs+=("PulseAudio:$out/$lwjgl" "PipeWire:$out/$lwjgl")
done

class_path="$out/classes:$library_jar:$out/3.3.3/*"
javac -nowarn -proc:none -cp "$class_path" -sourcepath benchmarks/src/main/java -d "$out/classes" \
  .ci/checks/sound-server/*.java
java -XX:TieredStopAtLevel=1 -cp "$class_path" Faults "${runs[@]}"
