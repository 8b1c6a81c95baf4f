# Runs the one built jar against each supported LWJGL, on the class path and on the module path, and
# with LWJGL left out.
. .ci/common.sh
out=$PWD/target/lwjgl
natives=natives-linux$([ "$(uname -m)" = x86_64 ] || echo -arm64)
modules=org.lwjgl.natives,org.lwjgl.openal.natives
rm -rf "$out"

# probe NAME EXPECTED_LINES JAVA_ARGUMENTS...
probe() {
  local name=$1 expected=$2 log=$out/$1.txt
  shift 2
  # A folder of its own, or LWJGL would find the natives that another run extracted.
  ALSOFT_DRIVERS=null timeout 120 java -Djava.io.tmpdir="$(mktemp -d -p "$out")" "$@" \
    samples/libgdx/src/main/resources/sounds/courtyard.json bell >"$log" 2>&1 ||
    { cat "$log"; echo "$name: failed"; exit 1; }
  while read -r line; do
    grep -qF "$line" "$log" || { cat "$log"; echo "$name: no \"$line\""; exit 1; }
  done <<<"$expected"
  echo "$name: ok"
}

sounding='offline: true
vorbis: true
loopback equals offline: true
sounding on No Output'
silent='offline: true
vorbis: true
silent: LWJGL is missing: add org.lwjgl:lwjgl'

for lwjgl in 3.3.3 3.3.6 3.4.3; do
  libs=$out/$lwjgl
  mvn --batch-mode --quiet --file .ci/checks/lwjgl -Dearshot.version="$version" -Dlwjgl.version=$lwjgl \
    org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
    -DexcludeArtifactIds=earshot -DoutputDirectory="$libs"
  cp "$library_jar" "$libs"
  if ls "$libs"/lwjgl* | grep -vF -- "-$lwjgl"; then
    echo "LWJGL's modules are not all on $lwjgl" && exit 1
  fi
  [ -d "$out/probe" ] ||
    javac -nowarn -p "$(ls "$libs"/*.jar | grep -v lwjgl- | paste -sd:)" -d "$out/probe" .ci/checks/lwjgl/probe/*.java
  probe "$lwjgl-class-path" "$sounding" -cp "$out/probe:$libs/*" probe.Probe

  # The natives of all platforms share one module name.
  find "$libs" -name '*-natives-*' ! -name "*-$natives.jar" -delete
  probe "$lwjgl-module-path" "$sounding"$'\nmodule: dev.earshot' \
    -p "$out/probe:$libs" --add-modules $modules -m probe/probe.Probe

  # The output's own tests, not compiled again, since each LWJGL brings another OpenAL Soft.
  [ $lwjgl = 3.3.3 ] ||
    mvn --batch-mode --quiet surefire:test -Dlwjgl.version=$lwjgl -DexcludedGroups=none -DforkCount=1 \
      -Dtest='dev.earshot.openal.*Test'
done

rm "$libs"/lwjgl*
probe excluded-class-path "$silent" -cp "$out/probe:$libs/*" probe.Probe
probe excluded-module-path "$silent" -p "$out/probe:$libs" -m probe/probe.Probe
