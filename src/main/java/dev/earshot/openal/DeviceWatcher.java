package dev.earshot.openal;

import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import dev.earshot.openal.Opener.Target;
import dev.earshot.spi.OutputStatus;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the audio thread supplied with the right device. Listing, opening and closing all block and
 * allocate, so this runs on a thread of its own. Time is an argument.
 */
final class DeviceWatcher {
  private static final double POLL_SECONDS = 0.5;

  /** A chosen device that goes and comes back unseen would lose its stream for good. */
  private static final double CLOSE_POLL_SECONDS = 0.1;

  private record Opened(DeviceStream line, Target target, List<String> devices, int generation) {}

  private final Driver driver;
  private final Handover handover;
  private final Opener chosenOpener;
  private final Opener defaultOpener;
  private final Warnings warnings = new Warnings();
  private final Set<String> hung = new HashSet<>();

  private List<String> lastListed = List.of();
  private List<String> devices = List.of();
  private int generation;
  private @Nullable PlayerChoice lastChoice;
  private @Nullable ChosenDevice chosen;
  private @Nullable Opened opened;
  private double nextPoll = Double.NEGATIVE_INFINITY;

  private volatile OutputStatus status = OutputStatus.silent("the audio device is being opened");
  private volatile double deviceLatency;

  DeviceWatcher(Driver driver, Handover handover) {
    this.driver = driver;
    this.handover = handover;
    chosenOpener = new Opener(driver);
    defaultOpener = new Opener(driver);
  }

  /** Safe from any thread. */
  OutputStatus status() {
    return status;
  }

  /** Safe from any thread. */
  double deviceLatency() {
    return deviceLatency;
  }

  /** A choice is new if it is another object, even of the same device. */
  @SuppressWarnings("ReferenceEquality")
  void step(double now, PlayerChoice choice) {
    PlayerChoice before = lastChoice;
    boolean choiceIsNew = choice != before;
    if (now < nextPoll && !choiceIsNew && !handover.hasReturned()) {
      return;
    }
    nextPoll = now + POLL_SECONDS;
    lastChoice = choice;
    if (before == null || (choiceIsNew && !onlySpeakersDiffer(before, choice))) {
      chosen = null;
    }
    try {
      retire(handover.collect());
      if (relist(choiceIsNew || opened == null, choice.device()) || choiceIsNew) {
        chosenOpener.hurry();
        defaultOpener.hurry();
      }
      follow(now, choice.speakers());
    } catch (NoSoundException e) {
      failed(Causes.of(e));
    } catch (RuntimeException | LinkageError e) {
      failed("OpenAL failed: " + e);
    }
    deviceLatency = opened == null ? 0 : opened.line.deviceLatency();
    if (opened != null && !opened.target.isDefault() && driver.movesStreams()) {
      nextPoll = now + CLOSE_POLL_SECONDS;
      if (chosen != null && chosen.isAmbiguous()) {
        // If it was this device that went, the server has moved the stream, and does not say so.
        status = OutputStatus.sounding(opened.line.name() + " or the default device");
      }
    }
  }

  private static boolean onlySpeakersDiffer(PlayerChoice a, PlayerChoice b) {
    return Objects.equals(a.device(), b.device()) && a.speakers() != b.speakers();
  }

  /** Closes whatever the audio thread, which has ended, does not hold. */
  void close() {
    opened = null;
    status = OutputStatus.silent("closed");
    retire(handover.collect());
    retire(handover.offer(null));
    chosenOpener.endTrial();
    defaultOpener.endTrial();
  }

  /**
   * Says whether the devices have changed. A sounding device is left only for a list seen twice,
   * because a host that lists devices too can rewrite OpenAL's string while we read it.
   */
  private boolean relist(boolean atOnce, @Nullable String choice) throws NoSoundException {
    List<String> listed = driver.devices();
    if (chosen == null && choice != null) {
      chosen = new ChosenDevice(choice, driver.keepsNames());
    }
    if (chosen != null) {
      chosen.see(listed);
    }
    boolean changed = (atOnce || listed.equals(lastListed)) && !listed.equals(devices);
    lastListed = listed;
    if (changed) {
      devices = listed;
    }
    int before = generation;
    generation = driver.generation();
    return changed || generation != before;
  }

  private void follow(double now, Speakers speakers) throws NoSoundException {
    Target fallback = new Target(devices.isEmpty() ? "" : devices.get(0), true, speakers);
    Target best = chosen == null ? null : target(chosen, speakers);
    if (best == null) {
      chosenOpener.endTrial();
      reach(now, fallback);
    } else if (isOn(best)) {
      chosenOpener.endTrial();
      defaultOpener.endTrial();
    } else if (hung.contains(best.name())) {
      // The default comes first, since a device that hangs may also be slow to open.
      try {
        reach(now, fallback);
      } finally {
        reach(now, best);
      }
    } else {
      try {
        reach(now, best);
      } finally {
        if (!isOn(best)) {
          reach(now, fallback);
        }
      }
    }
  }

  /** Null if the default must stand in. */
  private @Nullable Target target(ChosenDevice device, Speakers speakers) {
    Target target = new Target(device.name(), false, speakers);
    if (device.isAmbiguous()) {
      // Its name may now be its namesake's, so it is kept if it is open, and otherwise waited for.
      return isOn(target) ? target : null;
    } else if (devices.contains(device.name())
        || (isOn(target) && lastListed.contains(device.name()))) {
      return target;
    } else if (!devices.isEmpty()) {
      warnings.once(
          "device",
          "The default audio device stands in for "
              + Names.quote(device.name())
              + ", which is not there"
              + Names.choices(device.name(), devices));
    }
    return null;
  }

  private boolean isOn(Target target) {
    if (opened == null
        || !opened.target.name().equals(target.name())
        || opened.target.speakers() != target.speakers()) {
      return false;
    }
    // A stream that was opened as the default would follow it away from a chosen device.
    return opened.target.isDefault()
        ? target.isDefault() && !hasLostItsDevice(opened)
        : !(chosen != null && chosen.isDisplaced() && driver.movesStreams());
  }

  /** A server may put a stream elsewhere than on the default, and move it when that device goes. */
  private boolean hasLostItsDevice(Opened open) {
    boolean relisted = open.generation != generation || !open.devices.equals(devices);
    return relisted && !devices.contains(open.line.name());
  }

  private void reach(double now, Target target) throws NoSoundException {
    Opener opener = target.isDefault() ? defaultOpener : chosenOpener;
    if (isOn(target)) {
      opener.endTrial();
      return;
    }
    DeviceStream line = opener.attempt(now, target, hung.contains(target.name()));
    if (line == null) {
      return;
    }
    DeviceStream unused = line;
    try {
      OutputStatus sounding = OutputStatus.sounding(line.name());
      opened = new Opened(line, target, devices, generation);
      status = sounding;
      unused = handover.offer(line);
    } finally {
      // If memory ran out, this is the new line.
      retire(unused);
    }
    hung.remove(target.name());
    if (chosen != null && !target.isDefault()) {
      chosen.opened();
    }
  }

  private void retire(@Nullable DeviceStream line) {
    if (line == null) {
      return;
    }
    try {
      Opened failed = opened;
      if (failed != null && failed.line.equals(line)) {
        opened = null;
        deviceLatency = 0;
        if (line.isConnected()) {
          hung.add(failed.target.name());
          failed("the audio device " + Names.quote(line.name()) + " takes no sound");
        } else {
          status = OutputStatus.silent(Opener.lost(line));
        }
      }
    } finally {
      line.close();
    }
  }

  private void failed(String reason) {
    if (opened == null) {
      status = OutputStatus.silent(reason);
      warnings.once("device", "No sound: " + reason);
    }
  }
}
