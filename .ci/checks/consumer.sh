# A newcomer's first hour, outside the checkout: a Maven project that holds only the README's
# dependency and snippets, and the command-line jar alone in a folder.
. .ci/common.sh
readme=$PWD/README.md
room=
trap '[ -z "$room" ] || kill "$room" 2>/dev/null || true; rm -rf "$work"' EXIT
# block LANGUAGE N: the README's Nth block of code in that language.
block() { awk -v fence="\`\`\`$1" -v n="$2" 'inside && /^```/ { exit } inside; $0 == fence { inside = !--n }' "$readme"; }

printf '[wave]\nfile=%s\n' "$work/heard.wav" >"$work/alsoft.conf"
export ALSOFT_DRIVERS=wave ALSOFT_CONF=$work/alsoft.conf

# sounds NAME LEAST_SECONDS JAVA_ARGUMENTS...: for that long, OpenAL's output is above -50 dBFS.
sounds() {
  local name=$1 least=$2 seconds
  shift 2
  rm -f "$work/heard.wav"
  timeout 300 java -Djava.io.tmpdir="$work" "$@" >"$work/said" 2>&1 || fail "$name failed: $(cat "$work/said")"
  [ -f "$work/heard.wav" ] || fail "$name opened no device: $(cat "$work/said")"
  sox -V1 "$work/heard.wav" "$work/loud.wav" silence 1 1s -50d reverse silence 1 1s -50d
  seconds=$(soxi -V1 -D "$work/loud.wav")
  awk "BEGIN { exit !($seconds >= $least) }" || fail "$name sounded for $seconds s, not $least"
  echo "$name: $seconds s from first sound to last"
}

mkdir -p "$work/game/src/main/java" "$work/game/sounds" "$work/alone"
cd "$work/game"
# Maven 3.8's own compiler plug-in knows only source and target.
cat >pom.xml <<POM
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>game</artifactId>
  <version>1</version>
  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.source>17</maven.compiler.source>
    <maven.compiler.target>17</maven.compiler.target>
  </properties>
  <dependencies>
$(block xml 1)
  </dependencies>
</project>
POM
for n in 1 2; do
  cat >src/main/java/Game$n.java <<JAVA
import dev.earshot.*;
import java.nio.file.Path;
import org.joml.Vector3f;

public class Game$n {
  public static void main(String[] args) throws Exception {
$(block java $n)
  }
}
JAVA
done
sox -n -r 44100 sounds/jump.ogg synth 0.3 sine 400-900 gain -6
mvn --batch-mode --quiet compile \
  org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies -DoutputDirectory=libs
expected='(earshot|joml|jspecify|jackson-(core|databind|annotations)|lwjgl|lwjgl-openal)-[0-9].*'
if ls libs | grep -vxE "$expected"; then fail "a game inherits the jars above"; fi
# With only the modules that the library requires, so without java.desktop.
game=(--limit-modules java.net.http,java.prefs,jdk.unsupported -cp 'target/classes:libs/*')
sounds "the README's own file" 0.29 "${game[@]}" Game1
sounds "the README's shipped sounds" 0.7 "${game[@]}" Game2

cd "$work/alone"
cp "$cli_jar" .
sounds demo 8 -jar earshot-cli.jar demo

java -jar earshot-cli.jar room --port 0 >"$work/url" 2>"$work/said" &
room=$!
for _ in $(seq 240); do
  if grep -q '^http' "$work/url" || ! kill -0 "$room" 2>/dev/null; then break; fi
  sleep 0.5
done
url=$(grep -m1 '^http' "$work/url") || fail "room printed no address: $(cat "$work/said")"
address=$(cut -d/ -f3 <<<"$url")
exec 3<>"/dev/tcp/${address%:*}/${address##*:}"
printf 'GET / HTTP/1.0\r\nHost: %s\r\n\r\n' "$address" >&3
timeout 60 cat <&3 >"$work/page"
grep -qi '<title>' "$work/page" || fail "room served no page"
echo "room: serves its page"
