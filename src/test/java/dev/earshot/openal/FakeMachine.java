package dev.earshot.openal;

import dev.earshot.Audio;
import dev.earshot.spi.AudioOutput;
import dev.earshot.spi.Mix;
import dev.earshot.spi.OutputStatus;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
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

  QueueDepth depth = new QueueDepth(0.02, 0.25);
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
    lines.stream().filter(line -> line.name().equals(name)).forEach(line -> line.connected = false);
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
      lines.forEach(FakeDeviceStream::mixPeriod);
    }
  }

  private void pump(boolean closing) {
    pump.step((millis - lastPumped) / 1000.0, closing);
    lastPumped = millis;
  }

  @Override
  public List<String> devices() {
    return List.copyOf(plugged);
  }

  @Override
  public DeviceStream open(String device, Speakers speakers) throws NoSoundException {
    attempts.add(now());
    String name = device != null || plugged.isEmpty() ? device : plugged.get(0);
    if (!plugged.contains(name) || busy.contains(name)) {
      throw new NoSoundException("no audio device could be opened");
    }
    lines.add(new FakeDeviceStream(name, speakers));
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
    pump = new Pump(mix, FORMAT, depth, handover);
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
