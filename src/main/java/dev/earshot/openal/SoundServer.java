package dev.earshot.openal;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Notices that PulseAudio or PipeWire has started anew, by the files that they make as they start.
 * OpenAL Soft connects once, when it is loaded, and says nothing when that connection ends. Time is
 * an argument.
 */
final class SoundServer {
  /** A server makes its socket before its devices. */
  private static final double SETTLE_SECONDS = 0.4;

  /** How often OpenAL may be loaded again for one run of a server that gave it no device. */
  private static final int RETRIES = 2;

  private final List<File> files = new ArrayList<>();
  private List<Long> connectedTo;
  private List<Long> seen;
  private double seenSince;
  private int retries = RETRIES;
  private boolean retrying;

  SoundServer(Map<String, String> environment) {
    String runtime = environment.get("XDG_RUNTIME_DIR");
    String pulse = environment.get("PULSE_RUNTIME_PATH");
    if (pulse == null && runtime != null) {
      pulse = runtime + "/pulse";
    }
    if (pulse != null) {
      // Under systemd the socket outlives the server, but its process id is written anew.
      files.add(new File(pulse, "native"));
      files.add(new File(pulse, "pid"));
    }
    for (String address : environment.getOrDefault("PULSE_SERVER", "").split(" ", -1)) {
      String path = address.replaceFirst("^(\\{.*\\})?(unix:)?", "");
      if (path.startsWith("/")) {
        files.add(new File(path));
      }
    }
    String pipewire = environment.getOrDefault("PIPEWIRE_RUNTIME_DIR", runtime);
    String socket = environment.getOrDefault("PIPEWIRE_REMOTE", "pipewire-0");
    if (socket.startsWith("/") || pipewire != null) {
      files.add(
          socket.startsWith("/")
              ? new File(socket)
              : new File(Objects.requireNonNull(pipewire), socket));
    }
    connectedTo = times();
    seen = connectedTo;
  }

  /** When each file was made; 0 if it is not there. */
  private List<Long> times() {
    return files.stream().map(File::lastModified).toList();
  }

  /** OpenAL has no default device. It may have come to the server a moment too soon. */
  void foundNoDevice() {
    retrying = retries > 0;
  }

  /** Whether OpenAL should connect again; if so, it counts as connected. */
  boolean wantsNewConnection(double now) {
    List<Long> times = times();
    if (!times.equals(seen)) {
      seen = times;
      seenSince = now;
    }
    boolean isNew = false;
    boolean isThere = false;
    for (int i = 0; i < times.size(); i++) {
      isThere |= times.get(i) != 0;
      isNew |= times.get(i) != 0 && !times.get(i).equals(connectedTo.get(i));
    }
    if (isNew ? now - seenSince < SETTLE_SECONDS : !(retrying && isThere)) {
      return false;
    }
    retries = isNew ? RETRIES : retries - 1;
    retrying = false;
    connectedTo = times;
    return true;
  }
}
