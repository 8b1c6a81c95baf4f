# A game outside the checkout is shrunk, optimized and obfuscated with only the installed jar's keep
# rules. It must then print, record and save just what it did before.
files=$PWD/src/test/resources/audio-files
. .ci/common.sh
cp -r .ci/checks/shrunk/. "$work"
cd "$work"

mkdir sounds before after
cp "$files/wav_s16_stereo.wav" sounds/wav.wav
cp "$files/wav_adpcm_ms_mono.wav" sounds/adpcm.wav
cp "$files/aiff_s16.aiff" sounds/aiff.aiff
cp "$files/flac_s16_stereo.flac" sounds/flac.flac
cp "$files/mp3_vbr_gapless.mp3" sounds/mp3.mp3
cp "$files/ogg_stereo.ogg" sounds/vorbis.ogg
cp "$files/opus_stereo.opus" sounds/opus.opus

mvn --batch-mode --quiet -Dearshot.version="$version" validate
rm libs/*-natives-{macos,windows}*
javac -cp 'libs/*' -d classes Game.java
jar xf libs/earshot-*.jar META-INF/proguard/earshot.pro
{
  echo '-injars classes'
  for jar in libs/*.jar; do echo "-injars $jar(!META-INF/**,!module-info.class)"; done
  for module in java.base java.logging java.net.http java.prefs java.sql java.xml jdk.unsupported; do
    echo "-libraryjars <java.home>/jmods/$module.jmod(!**.jar;!module-info.class)"
  done
  echo '-outjars game.jar'
  echo '-include META-INF/proguard/earshot.pro'
  echo '-keep class Game { public static void main(java.lang.String[]); }'
  echo '-repackageclasses -allowaccessmodification -dontnote'
} >game.pro
java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp 'proguard/*' proguard.ProGuard @game.pro
if jar tf game.jar | grep dev/earshot/jme/.*class; then fail "classes that the game never reaches were kept"; fi

export ALSOFT_DRIVERS=null
timeout 120 java -Djava.io.tmpdir="$work/before" -cp 'classes:libs/*' Game before >before.txt 2>&1 || fail "$(tail before.txt)"
timeout 120 java -Djava.io.tmpdir="$work/after" -cp game.jar Game after >after.txt 2>&1 || fail "$(tail after.txt)"
diff before.txt after.txt >changes || fail "it prints something else: $(head -20 changes)"
diff before/run.jsonl after/run.jsonl || fail "it records something else"
[ "$(grep -c '^heard' after.txt)" = 9 ] || fail "$(grep '^silent' after.txt)"
grep -qx 'failures \[\]' after.txt || fail "a file did not load"
grep -qx 'device pulls true, true' after.txt || fail "it opened no device"
echo "shrunk: every format, plans, settings and $(wc -l <after/run.jsonl) recorded lines are unchanged"
