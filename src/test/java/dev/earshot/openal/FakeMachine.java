package dev.earshot.openal;

import dev.earshot.Audio;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Devices that come and go, and the output's two threads, all stepped by a fake clock. */
final class FakeMachine implements Driver, AudioOutput {
  static final StreamFormat FORMAT = new StreamFormat(48_000, false);
  private static final int TICK_MILLIS = 2;

  /** The default first. */
  final List<String> plugged = new ArrayList<>();

  final Set<String> busy = new HashSet<>();
  final Set<String> deadOnArrival = new HashSet<>();
  final List<Double> attempts = new ArrayList<>();
  final List<FakeDeviceStream> lines = new ArrayList<>();

  /** Whether the engine may also look at the real clock. */
  boolean realTime;

  /** Whether OpenAL lacks what a ring needs. */
  boolean plainQueue;

  /**
   * Whether it moves streams as a sound server does, where otherwise they would be disconnected.
   */
  boolean server;

  /** Whether a device's number among its namesakes stays when another goes. */
  boolean keepsNames = true;

  int generation;

  /** If set, the list that OpenAL gives whatever is plugged in. */
  List<String> staleList;

  /** Where a stream that names no device is put, while that is there, instead of on the default. */
  String routedTo = "";

  final Set<String> suspended = new HashSet<>();
  LatencyBounds bounds = new LatencyBounds(0, 0.25);
  PlayerChoice choice = new PlayerChoice(null, Speakers.STEREO);

  private final Handover handover = new Handover();
  private final DeviceWatcher watcher = new DeviceWatcher(this, handover);
  private Pump pump;
  private long millis;
  private long lastPumped;

  FakeMachine(String... devices) {
    plugged.addAll(List.of(devices));
  }

  Audio open() {
    return Tones.builder().output(this).open();
  }

  void unplug(String name) {
    plugged.remove(name);
    leave(name);
  }

  void makeDefault(String name) {
    String old = plugged.get(0);
    plugged.remove(name);
    plugged.add(0, name);
    if (server) {
      leave(old);
    }
  }

  private void leave(String device) {
    for (FakeDeviceStream line : lines) {
      if (line.device.equals(device) && server && !plugged.isEmpty()) {
        line.device = plugged.get(0);
      } else if (line.device.equals(device)) {
        line.connected = false;
      }
    }
  }

  /** The line that is being fed. */
  FakeDeviceStream sounding() {
    return lines.stream().filter(line -> !line.closed && line.isPlaying()).findAny().orElseThrow();
  }

  double depth() {
    return pump.depth();
  }

  FakeDeviceStream line() {
    return lines.get(lines.size() - 1);
  }

  double now() {
    return millis / 1000.0;
  }

  void run(double seconds) {
    for (long end = millis + Math.round(seconds * 1000); millis < end; ) {
      tick();
      watcher.step(now(), choice);
      pump(false);
    }
  }

  /** The devices go on while the JVM stands still. */
  void stall(double seconds) {
    for (long end = millis + Math.round(seconds * 1000); millis < end; ) {
      tick();
    }
  }

  private void tick() {
    millis += TICK_MILLIS;
    if (millis % 20 == 0) {
      lines.stream()
          .filter(line -> !suspended.contains(line.device))
          .forEach(FakeDeviceStream::mixPeriod);
    }
  }

  private void pump(boolean closing) {
    pump.step((millis - lastPumped) / 1000.0, closing);
    lastPumped = millis;
  }

  @Override
  public List<String> devices() {
    return staleList == null ? names() : staleList;
  }

  private List<String> names() {
    if (keepsNames) {
      return List.copyOf(plugged);
    }
    Map<String, Integer> counts = new HashMap<>();
    List<String> names = new ArrayList<>();
    for (String device : plugged) {
      String plain = device.replaceFirst(" #.*", "");
      int number = counts.merge(plain, 1, Integer::sum);
      names.add(number == 1 ? plain : plain + " #" + number);
    }
    return names;
  }

  @Override
  public boolean movesStreams() {
    return server;
  }

  @Override
  public boolean keepsNames() {
    return keepsNames;
  }

  @Override
  public int generation() {
    return generation;
  }

  @Override
  public DeviceStream open(String device, Speakers speakers) throws NoSoundException {
    attempts.add(now());
    List<String> names = names();
    String name =
        device != null || names.isEmpty()
            ? device
            : names.get(Math.max(0, names.indexOf(routedTo)));
    if (name == null || !names.contains(name) || busy.contains(name)) {
      throw new NoSoundException("no audio device could be opened");
    }
    lines.add(
        plainQueue
            ? new FakeDeviceStream.Queue(name, speakers)
            : new FakeDeviceStream.Ring(name, speakers, RingFeeder.reach(FORMAT, bounds, 0.02)));
    line().device = plugged.get(names.indexOf(name));
    line().connected = !deadOnArrival.contains(name);
    return line();
  }

  @Override
  public int sampleRate() {
    return FORMAT.sampleRate();
  }

  @Override
  public boolean realTime() {
    return realTime;
  }

  @Override
  public void start(Mix mix) {
    pump = new Pump(mix, FORMAT, bounds, handover);
    watcher.step(now(), choice);
  }

  @Override
  public OutputStatus status() {
    return watcher.status().withQueue(pump.queued() + watcher.deviceLatency(), pump.underruns());
  }

  @Override
  public void close() {
    while (pump.hasLine()) {
      tick();
      pump(true);
    }
    watcher.close();
  }
}
