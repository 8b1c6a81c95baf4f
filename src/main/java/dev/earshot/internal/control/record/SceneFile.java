package dev.earshot.internal.control.record;

import dev.earshot.internal.disk.Draft;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts a recording in the place of an earlier one. Whenever the game dies, one of the two is there
 * with all its copies: those of the new one join the folder first, then the scene is renamed into
 * place, and only then are the old copies removed.
 */
public final class SceneFile {
  /** How many of a file's first bytes {@link #isRecording} needs. */
  public static final int OPENING_BYTES = 64;

  private static final String FOLDER = ".files";
  private static final String COPY = "[0-9a-f]{16}-[A-Za-z0-9_.-]*";
  private static final Pattern MENTION = Pattern.compile("\\.files/(" + COPY + ")\"");

  /** A copy, or one that was cut short. Anything else in the folder is the user's. */
  private static final Pattern OURS = Pattern.compile(COPY + "|unfinished|\\.earshot-.*\\.part");

  private SceneFile() {}

  /** Whether a file that begins so was written by a recorder. */
  public static boolean isRecording(String opening) {
    return opening.contains("\"recorded\":{");
  }

  /** The folder of a scene's copies. */
  static Path folder(Path scene) {
    return scene.resolveSibling(scene.getFileName() + FOLDER);
  }

  /** Replaces the scene with its first line, and gives the stream for the rest. */
  static OutputStream replace(Path scene, byte[] header) throws IOException {
    boolean pipe = Files.exists(scene) && !Files.isRegularFile(scene);
    if (!pipe) {
      Draft.replace(scene, header);
    }
    // This stream, unlike a channel's, cannot run out of memory half way through a write.
    OutputStream out = new BufferedOutputStream(new FileOutputStream(scene.toFile(), true), 8192);
    if (pipe) {
      out.write(header);
    }
    return out;
  }

  /**
   * Removes, as far as it can, the copies that no recording needs. One that was renamed to keep it
   * still needs those in the folder of its old name.
   */
  static void sweep(Path scene) {
    Path folder = folder(scene);
    Path beside = Objects.requireNonNull(folder.toAbsolutePath().getParent());
    Draft.sweep(beside);
    Set<String> stale = new HashSet<>();
    for (File file : list(folder)) {
      if (OURS.matcher(file.getName()).matches()) {
        stale.add(file.getName());
      }
    }
    try {
      for (File file : list(beside)) {
        Path own = folder(file.toPath());
        if (!stale.isEmpty()
            && file.isFile()
            && file.canRead()
            && (!Files.exists(own) || Files.isSameFile(own, folder))) {
          spareCopiesOf(file.toPath(), stale);
        }
      }
    } catch (IOException cannotTellWhatIsNeeded) {
      return;
    }
    stale.forEach(name -> folder.resolve(name).toFile().delete());
  }

  private static void spareCopiesOf(Path file, Set<String> stale) throws IOException {
    try (BufferedReader in = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
      char[] opening = new char[OPENING_BYTES];
      in.mark(opening.length);
      if (in.read(opening) < 0 || !isRecording(new String(opening))) {
        return;
      }
      in.reset();
      for (String line = in.readLine(); line != null && !stale.isEmpty(); line = in.readLine()) {
        for (Matcher copy = MENTION.matcher(line); copy.find(); ) {
          stale.remove(copy.group(1));
        }
      }
    }
  }

  private static File[] list(Path folder) {
    return Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0]);
  }
}
