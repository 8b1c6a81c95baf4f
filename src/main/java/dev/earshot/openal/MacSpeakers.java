package dev.earshot.openal;

import java.io.File;
import java.io.IOException;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.openal.SOFTOutputMode;

/**
 * Asks macOS how many speakers a device has, which OpenAL Soft does only from version 1.24. To ask
 * for 7.1 blindly would send the centre and the back to channels that may not be there.
 */
final class MacSpeakers {
  private static final int LONGEST_WAIT_SECONDS = 3;

  /** A device's name and its outputs, within one pair of braces. */
  private static final Pattern OUTPUT =
      Pattern.compile("\"_name\" *: *\"([^\"]*)\"[^{}]*\"coreaudio_device_output\" *: *(\\d+)");

  private MacSpeakers() {}

  /**
   * The {@code ALC_OUTPUT_MODE_SOFT} to ask for; any, if the device is not known to be surround.
   */
  static int outputMode(String device) {
    try {
      Process profiler =
          new ProcessBuilder("/usr/sbin/system_profiler", "SPAudioDataType", "-json")
              .redirectError(new File("/dev/null"))
              .start();
      try {
        if (profiler.waitFor(LONGEST_WAIT_SECONDS, TimeUnit.SECONDS)) {
          return outputMode(
              device, new Scanner(profiler.getInputStream(), "UTF-8").useDelimiter("\\A").next());
        }
      } finally {
        profiler.destroy();
      }
    } catch (IOException | InterruptedException | NoSuchElementException noAnswer) {
      // Stereo loses nothing.
    }
    return SOFTOutputMode.ALC_ANY_SOFT;
  }

  static int outputMode(String device, String report) {
    for (Matcher item = OUTPUT.matcher(report); item.find(); ) {
      if (item.group(1).equals(device)) {
        return switch (item.group(2)) {
          case "6" -> SOFTOutputMode.ALC_SURROUND_5_1_SOFT;
          case "7" -> SOFTOutputMode.ALC_SURROUND_6_1_SOFT;
          case "8" -> SOFTOutputMode.ALC_SURROUND_7_1_SOFT;
          default -> SOFTOutputMode.ALC_ANY_SOFT;
        };
      }
    }
    return SOFTOutputMode.ALC_ANY_SOFT;
  }
}
