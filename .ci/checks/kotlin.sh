# A Gradle project in Kotlin, outside the checkout, builds against the installed jar and plays.
. .ci/common.sh
cp -r .ci/checks/kotlin/. "$work"
cd "$work"

gradle --no-daemon --quiet -PearshotVersion="$version" installDist
libs=build/install/game/lib
expected='(game|kotlin-stdlib|annotations|earshot|joml|jspecify|jackson-(core|databind|annotations)|lwjgl|lwjgl-openal)(-[0-9].*|\.jar)'
if ls $libs | grep -vxE "$expected"; then fail "a game inherits the jars above"; fi

ALSOFT_DRIVERS=null timeout 120 java -Djava.io.tmpdir="$work" -cp "$libs/*" GameKt | tee said
grep -q '^sounding' said || fail "the natives did not come with the dependency"
