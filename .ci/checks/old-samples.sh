# The samples of release 1.0.0, unchanged but for the version that they ask for, pass their own tests
# against the installed jar. Their classes, as compiled against that release, play on it too.
. .ci/common.sh
checkout=$PWD
cd "$work"
jar xf "$checkout/src/test/resources/release-1.0.0/release.zip"
(cd "$checkout" && cut -c67- "$work/audio.sha256" | xargs cp --parents --target-directory "$work")
sha256sum --quiet --check audio.sha256 ||
  fail "a sample's audio file has changed: move the old one into release.zip, and out of its list"

# Error Prone needs these options of the JVM.
cp -r "$checkout/.mvn" .
sed -i "/<artifactId>earshot</{n;s/1\.0\.0/$version/}" samples/pom.xml
mvn --batch-mode --quiet --file samples verify

for sample in cards dungeon first-light push-puzzle shooting-range survivors; do
  game=samples/$sample/target/$sample.jar
  jar xf "$game" META-INF/maven/dev.earshot/earshot/pom.properties
  grep -qx "version=$version" META-INF/maven/dev.earshot/earshot/pom.properties ||
    fail "$sample was built against another release"
  main=$(sed -n 's#.*<main.class>\(.*\)</main.class>#\1#p' "samples/$sample/pom.xml")
  env -u DISPLAY ALSOFT_DRIVERS=null timeout 600 java -Duser.home="$work" -cp "classes:$game" "$main" \
    --out "$sample.wav" >said 2>&1 || fail "$sample failed: $(cat said)"
  peaks_between "$sample.wav" -30 -0.9
  echo "$sample: ok"
done
