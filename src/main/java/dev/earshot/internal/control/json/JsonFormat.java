package dev.earshot.internal.control.json;

import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.threads.Interrupts;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/**
 * A kind of file that holds one object with a {@code version}.
 *
 * @param name what messages call it
 * @param example the least such file, for one that is no object
 * @param version the latest that can be read
 */
public record JsonFormat(String name, String example, int version, int mostBytes) {
  /**
   * Reads no more of a file than {@link #parse} needs to refuse one that is too large.
   *
   * @throws InvalidFileException if it cannot be read
   */
  public byte[] bytes(Asset file, String label) {
    try {
      return Interrupts.aside(
          () -> {
            try (InputStream in = file.open()) {
              return Backports.readNBytes(in, mostBytes + 1);
            }
          });
    } catch (IOException | RuntimeException e) {
      // Hosts' asset managers throw their own unchecked types for a missing file.
      throw new InvalidFileException(label, "cannot be read: " + Causes.of(e));
    }
  }

  /**
   * Gives the file's object.
   *
   * @throws InvalidFileException if it is too large, broken, no object or of a later version
   */
  public Node parse(byte[] json, Problems problems) {
    if (json.length > mostBytes) {
      problems.add(
          0,
          "",
          String.format(
              Locale.ROOT, "is larger than the limit for a %s, %d MB", name, mostBytes >> 20));
      throw problems.failure();
    }
    Node root = TreeParser.parse(json, problems);
    if (!root.isObject()) {
      root.error(String.format(Locale.ROOT, "a %s is an object, such as %s", name, example));
      throw problems.failure();
    }
    long written = root.peek("version").whole(Bounds.COUNT, version);
    if (written > version) {
      root.peek("version")
          .error(
              String.format(
                  Locale.ROOT,
                  "this %s has version %d, and this Earshot reads version %d; upgrade Earshot",
                  name,
                  written,
                  version));
      throw problems.failure();
    }
    return root;
  }
}
