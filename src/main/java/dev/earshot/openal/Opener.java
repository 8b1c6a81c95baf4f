package dev.earshot.openal;

import dev.earshot.internal.text.Names;
import org.jspecify.annotations.Nullable;

/**
 * The attempts to open one device, spaced ever further apart. A device that has hung is kept open
 * on trial, and handed out only once its clock runs. Time is an argument.
 */
final class Opener {
  /** A device to be on. The default is opened without its name, so the system may move it too. */
  record Target(String name, boolean isDefault, Speakers speakers) {}

  /** More than a device takes as it starts, to fill its own buffer. */
  private static final double PROOF_SECONDS = 0.25;

  private static final double SHORTEST_TRIAL = 4;

  private record Trial(DeviceStream line, Target target, double began, double clock) {}

  private final Driver driver;
  private final Backoff backoff = new Backoff();
  private @Nullable Trial trial;

  Opener(Driver driver) {
    this.driver = driver;
  }

  static String lost(DeviceStream line) {
    return "the audio device " + Names.quote(line.name()) + " was lost";
  }

  /** Null if it is too soon to try again, or if a device that has hung is still on trial. */
  @Nullable DeviceStream attempt(double now, Target target, boolean hasHung)
      throws NoSoundException {
    Trial running = trial;
    if (running != null && running.target.equals(target) && running.line.isConnected()) {
      if (running.line.clock() - running.clock > PROOF_SECONDS) {
        trial = null;
        return running.line;
      } else if (now - running.began < SHORTEST_TRIAL) {
        return null;
      }
    } else {
      endTrial();
    }
    if (!backoff.attempt(now)) {
      return null;
    }
    endTrial();
    DeviceStream line = driver.open(target.isDefault ? null : target.name, target.speakers);
    if (!line.isConnected()) {
      line.close();
      throw new NoSoundException(lost(line));
    }
    if (!hasHung) {
      return line;
    }
    trial = new Trial(line, target, now, line.clock());
    return null;
  }

  /** Has the next attempt made at once. */
  void hurry() {
    backoff.reset();
  }

  void endTrial() {
    Trial ended = trial;
    trial = null;
    if (ended != null) {
      ended.line.close();
    }
  }
}
