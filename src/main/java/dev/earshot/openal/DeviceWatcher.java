package dev.earshot.openal;

import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.spi.OutputStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the audio thread supplied with the right device. Listing, opening and closing all block and
 * allocate, so this runs on a thread of its own. Time is an argument.
 */
final class DeviceWatcher {
  private static final double POLL_SECONDS = 0.5;

  /** A device to be on. The default is opened without its name, so the system may move it too. */
  private record Target(String name, boolean isDefault, Speakers speakers) {}

  private record Opened(DeviceStream line, Target target) {}

  private final Driver driver;
  private final Handover handover;
  private final Backoff backoff = new Backoff();
  private final Warnings warnings = new Warnings();
  private List<String> lastListed = List.of();
  private List<String> devices = List.of();
  private @Nullable PlayerChoice lastChoice;
  private @Nullable Opened opened;
  private double nextPoll = Double.NEGATIVE_INFINITY;
  private volatile OutputStatus status = OutputStatus.silent("the audio device is being opened");
  private volatile double deviceLatency;

  DeviceWatcher(Driver driver, Handover handover) {
    this.driver = driver;
    this.handover = handover;
  }

  /** Safe from any thread. */
  OutputStatus status() {
    return status;
  }

  /** Safe from any thread. */
  double deviceLatency() {
    return deviceLatency;
  }

  void step(double now, PlayerChoice choice) {
    boolean choiceIsNew = !choice.equals(lastChoice);
    if (now < nextPoll && !choiceIsNew && !handover.hasReturned()) {
      return;
    }
    nextPoll = now + POLL_SECONDS;
    lastChoice = choice;
    try {
      retire(handover.collect());
      if (relist(choiceIsNew || opened == null) || choiceIsNew) {
        backoff.reset();
      }
      follow(now, choice);
      deviceLatency = opened == null ? 0 : opened.line.deviceLatency();
    } catch (NoSoundException e) {
      failed(Causes.of(e));
    } catch (RuntimeException | LinkageError e) {
      failed("OpenAL failed: " + e);
    }
  }

  /** Closes whatever the audio thread, which has ended, does not hold. */
  void close() {
    opened = null;
    status = OutputStatus.silent("closed");
    retire(handover.collect());
    retire(handover.offer(null));
  }

  /**
   * Says whether the list has changed. A sounding device is left only for a list seen twice,
   * because a host that lists devices too can rewrite OpenAL's string while we read it.
   */
  private boolean relist(boolean atOnce) throws NoSoundException {
    List<String> listed = driver.devices();
    boolean changed = (atOnce || listed.equals(lastListed)) && !listed.equals(devices);
    lastListed = listed;
    if (changed) {
      devices = listed;
    }
    return changed;
  }

  private void follow(double now, PlayerChoice choice) throws NoSoundException {
    Target fallback = new Target(devices.isEmpty() ? "" : devices.get(0), true, choice.speakers());
    String chosen = choice.device();
    Target best = fallback;
    if (chosen != null && devices.contains(chosen)) {
      best = new Target(chosen, false, choice.speakers());
    } else if (chosen != null && !devices.isEmpty()) {
      warnings.once(
          "device",
          "The default audio device stands in for "
              + Names.quote(chosen)
              + ", which is not there"
              + Names.choices(chosen, devices));
    }
    if (isOn(best) || !backoff.attempt(now)) {
      return;
    }
    try {
      open(best);
    } catch (NoSoundException e) {
      if (best.isDefault || isOn(fallback)) {
        throw e;
      }
      open(fallback);
    }
  }

  private boolean isOn(Target target) {
    return opened != null
        && opened.target.name.equals(target.name)
        && opened.target.speakers == target.speakers;
  }

  private void open(Target target) throws NoSoundException {
    DeviceStream line = driver.open(target.isDefault ? null : target.name, target.speakers);
    if (!line.isConnected()) {
      line.close();
      throw new NoSoundException(lost(line));
    }
    opened = new Opened(line, target);
    status = OutputStatus.sounding(line.name());
    retire(handover.offer(line));
  }

  private void retire(@Nullable DeviceStream line) {
    if (line == null) {
      return;
    }
    if (opened != null && opened.line.equals(line)) {
      opened = null;
      deviceLatency = 0;
      status = OutputStatus.silent(lost(line));
    }
    try {
      line.close();
    } catch (RuntimeException hostUnloadedOpenAl) {
      warnings.once("device", "The audio device could not be closed: " + hostUnloadedOpenAl);
    }
  }

  private void failed(String reason) {
    if (opened == null) {
      status = OutputStatus.silent(reason);
      warnings.once("device", "No sound: " + reason);
    }
  }

  private static String lost(DeviceStream line) {
    return "the audio device " + Names.quote(line.name()) + " was lost";
  }
}
