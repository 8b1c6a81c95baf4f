package dev.earshot.tools.scene;

import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.record.Recorder;
import dev.earshot.internal.control.record.SceneFile;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** A recording in pieces of whole lines, so that one of any length is read in little memory. */
final class RecordingFile {
  private static final int PIECE_BYTES = 1 << 18;
  private static final String BETWEEN_STEPS = "\n{\"t\":";

  private record Piece(long start, int length, int linesBefore, int hash) {}

  private final Path file;
  private final List<Piece> pieces = new ArrayList<>();

  /** Empty for any other scene, and for a pipe, which cannot be read twice. */
  static Optional<RecordingFile> open(Path file) {
    if (file.equals(JsonLines.STANDARD_INPUT) || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    RecordingFile recording = new RecordingFile(file);
    if (!SceneFile.isRecording(text(recording.bytes(0, SceneFile.OPENING_BYTES)))) {
      return Optional.empty();
    }
    recording.divide();
    return Optional.of(recording);
  }

  private RecordingFile(Path file) {
    this.file = file;
  }

  private void divide() {
    if (file.toFile().length() > Recorder.MOST_BYTES) {
      throw invalid("is larger than the limit of " + (Recorder.MOST_BYTES >> 30) + " GB");
    }
    long start = 0;
    int lines = 0;
    for (byte[] piece = piece(start); piece.length > 0; piece = piece(start)) {
      pieces.add(new Piece(start, piece.length, lines, Arrays.hashCode(piece)));
      start += piece.length;
      for (byte each : piece) {
        lines += each == '\n' ? 1 : 0;
      }
    }
  }

  /** Empty at the end of the file. */
  private byte[] piece(long start) {
    for (int most = PIECE_BYTES; most <= JsonLines.MOST_BYTES; most *= 2) {
      byte[] bytes = bytes(start, most + 1);
      if (bytes.length <= most) {
        // A game that is still running, or that crashed, leaves half a line.
        return JsonLines.withoutTornLine(bytes);
      }
      String text = text(bytes);
      byte[] whole = Arrays.copyOf(bytes, text.lastIndexOf(BETWEEN_STEPS) + 1);
      // Someone may have put steps in a comment or a list, which must stay in one piece.
      boolean edited = text.contains("/*") || text.startsWith("[");
      if (whole.length > 0 && (!edited || JsonLines.parses(whole))) {
        return whole;
      }
    }
    throw invalid("has " + (JsonLines.MOST_BYTES >> 20) + " MB in which no step begins a line");
  }

  int pieces() {
    return pieces.size();
  }

  /** The same lines each time, even if the file has grown since it was opened. */
  List<Node> lines(int index, Problems problems) {
    Piece piece = pieces.get(index);
    byte[] bytes = bytes(piece.start, piece.length);
    if (Arrays.hashCode(bytes) != piece.hash) {
      throw invalid("was replaced while it was being read");
    }
    return JsonLines.objects(bytes, problems, piece.linesBefore);
  }

  private byte[] bytes(long start, int most) {
    try (SeekableByteChannel in = Files.newByteChannel(file)) {
      return Channels.newInputStream(in.position(start)).readNBytes(most);
    } catch (IOException e) {
      throw invalid("cannot be read: " + Causes.of(e));
    }
  }

  private static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private InvalidFileException invalid(String cause) {
    return new InvalidFileException(file.toString(), cause);
  }
}
