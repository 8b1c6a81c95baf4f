# Plays the libGDX and jMonkeyEngine samples under Xvfb, with the host's own audio on and off, and
# checks what OpenAL's wave writer gets. Captures and screenshots stay in target/hosts.
for host in libgdx jmonkeyengine; do
  for host_audio in on off; do
    folder=target/hosts/$host-$host_audio
    rm -rf "$folder" && mkdir -p "$folder"
    echo "$host, its own audio $host_audio"
    xvfb-run -a -s "-screen 0 1024x600x24" \
      java .ci/checks/hosts/PlayHost.java "samples/$host/target/$host.jar" "$host_audio" "$folder" ||
      { cat "$folder/log.txt"; exit 1; }
  done
done

# The one-line switch: on a device, with no device at all, and on the game's own engine.
sox -n -r 44100 -b 16 -c 2 target/hosts/tone.wav synth 1 sine 441 vol 0.25
for drivers_and_engine in "null default" "none default" "null offline"; do
  read -r drivers engine <<<"$drivers_and_engine"
  echo "EarshotApplication, drivers $drivers, engine $engine"
  ALSOFT_DRIVERS=$drivers xvfb-run -a timeout 120 java -cp samples/libgdx/target/libgdx.jar \
    .ci/checks/hosts/OneLine.java "$PWD/target/hosts/tone.wav" "$engine"
done
