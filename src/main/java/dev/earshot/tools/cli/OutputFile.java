package dev.earshot.tools.cli;

import dev.earshot.internal.disk.Draft;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A file that a command writes, which changes only once the new one is whole. Use with
 * try-with-resources.
 */
final class OutputFile implements AutoCloseable {
  /** Writes a whole file. */
  interface Content {
    void writeTo(Path draft) throws IOException;
  }

  private static final Pattern OTHER_FORMAT =
      Pattern.compile("\\.(og[ga]|opus|mp3|flac|aif[fc]?|m4a|aac)$", Pattern.CASE_INSENSITIVE);

  private final Path name;
  private final Path written;

  /** Null for a device. */
  private final @Nullable Draft draft;

  /** Refuses a name that promises another format. */
  static OutputFile wav(Path name) {
    if (OTHER_FORMAT.matcher(name.toString()).find()) {
      throw new BadInput(name + ": this command writes WAV; end the name with .wav");
    }
    return new OutputFile(name);
  }

  /** Fails at once, before any long work, if the file cannot be written. */
  OutputFile(Path name) {
    this.name = name;
    if (name.toString().equals("-")) {
      throw new BadInput("-: name a file to write, such as out.wav or /dev/stdout");
    }
    if (Files.isDirectory(name)) {
      throw new BadInput(name + ": cannot be written: it is a folder");
    }
    if (Files.exists(name) && !Files.isWritable(name)) {
      throw new BadInput(name + ": cannot be written: permission denied");
    }
    try {
      draft = isDevice(name) ? null : Draft.of(name);
      written = draft == null ? Files.createTempFile("earshot", ".part") : draft.path();
    } catch (IOException e) {
      throw failure(e);
    }
    written.toFile().deleteOnExit();
  }

  /** A pipe or a device is written to and never replaced, even one that leads to a file. */
  private static boolean isDevice(Path name) {
    boolean standardStream = name.toString().matches("/dev/(stdout|stderr|fd/\\d+)");
    return standardStream || (Files.exists(name) && !Files.isRegularFile(name));
  }

  void write(Content content) {
    try {
      content.writeTo(written);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Puts what was written in the file's place. */
  void commit() {
    try {
      if (draft == null) {
        try (OutputStream out = Files.newOutputStream(name, StandardOpenOption.APPEND)) {
          Files.copy(written, out);
        }
      } else {
        draft.commit();
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private BadInput failure(IOException cause) {
    return new BadInput(name + ": cannot be written: " + Causes.of(cause));
  }

  @Override
  public void close() {
    written.toFile().delete();
  }
}
