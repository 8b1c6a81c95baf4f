package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.control.record.Recorder;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reads a file of JSON objects, one a line. */
public final class JsonLines {
  /** The path that stands for standard input. */
  public static final Path STANDARD_INPUT = Path.of("-");

  private JsonLines() {}

  /**
   * The file's objects, which may also be wrapped in a list.
   *
   * @throws InvalidFileException if it cannot be read, or its syntax is broken
   */
  public static List<Node> read(Path file, Problems problems) {
    List<Node> objects = new ArrayList<>();
    for (Node value : TreeParser.parseAll(withoutTornLine(bytes(file)), problems, 0)) {
      for (Node line : value.isArray() ? value.items() : List.of(value)) {
        if (line.isObject()) {
          objects.add(line);
        } else {
          line.error("each line must be an object in braces");
        }
      }
    }
    return objects;
  }

  /** A game that crashes may leave half a line at the end of its recording. */
  private static byte[] withoutTornLine(byte[] bytes) {
    int whole = bytes.length;
    while (whole > 0 && bytes[whole - 1] != '\n') {
      whole--;
    }
    String opening = new String(bytes, 0, Math.min(whole, 64), StandardCharsets.UTF_8);
    if (!opening.contains("\"recorded\":{")) {
      return bytes;
    }
    try {
      TreeParser.parseAll(Arrays.copyOfRange(bytes, whole, bytes.length), new Problems(""), 0);
      return bytes;
    } catch (InvalidFileException e) {
      return Arrays.copyOf(bytes, whole);
    }
  }

  private static byte[] bytes(Path file) {
    try (InputStream in = file.equals(STANDARD_INPUT) ? System.in : Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(Recorder.MOST_BYTES + 1);
      if (bytes.length > Recorder.MOST_BYTES) {
        throw new InvalidFileException(
            file.toString(), "is larger than the limit of " + (Recorder.MOST_BYTES >> 20) + " MB");
      }
      return bytes;
    } catch (IOException e) {
      throw new InvalidFileException(file.toString(), "cannot be read: " + Causes.of(e));
    }
  }
}
