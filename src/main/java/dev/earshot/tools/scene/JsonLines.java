package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.control.record.SceneFile;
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

  /** The most that is read at once. */
  static final int MOST_BYTES = 64 << 20;

  private JsonLines() {}

  /**
   * The file's objects, which may also be wrapped in a list.
   *
   * @throws InvalidFileException if it cannot be read, or its syntax is broken
   */
  public static List<Node> read(Path file, Problems problems) {
    byte[] bytes = bytes(file);
    String opening =
        new String(
            bytes, 0, Math.min(bytes.length, SceneFile.OPENING_BYTES), StandardCharsets.UTF_8);
    byte[] whole = SceneFile.isRecording(opening) ? withoutTornLine(bytes) : bytes;
    return objects(whole.length == 0 ? bytes : whole, problems, 0);
  }

  static List<Node> objects(byte[] bytes, Problems problems, int linesBefore) {
    List<Node> objects = new ArrayList<>();
    for (Node value : TreeParser.parseAll(bytes, problems, linesBefore)) {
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
  static byte[] withoutTornLine(byte[] bytes) {
    int whole = bytes.length;
    while (whole > 0 && bytes[whole - 1] != '\n') {
      whole--;
    }
    return parses(Arrays.copyOfRange(bytes, whole, bytes.length))
        ? bytes
        : Arrays.copyOf(bytes, whole);
  }

  static boolean parses(byte[] bytes) {
    try {
      TreeParser.parseAll(bytes, new Problems(""), 0);
      return true;
    } catch (InvalidFileException e) {
      return false;
    }
  }

  private static byte[] bytes(Path file) {
    try (InputStream in = file.equals(STANDARD_INPUT) ? System.in : Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(MOST_BYTES + 1);
      if (bytes.length > MOST_BYTES) {
        throw new InvalidFileException(
            file.toString(), "is larger than the limit of " + (MOST_BYTES >> 20) + " MB");
      }
      return bytes;
    } catch (IOException e) {
      throw new InvalidFileException(file.toString(), "cannot be read: " + Causes.of(e));
    }
  }
}
