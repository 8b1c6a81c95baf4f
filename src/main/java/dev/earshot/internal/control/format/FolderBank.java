package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Causes;
import dev.earshot.internal.text.Names;
import dev.earshot.spi.AssetSource;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Audio files as a bank, with one plain sample for each. It is read as the JSON that it stands for,
 * which is what a recording keeps of it.
 */
public final class FolderBank {
  static final List<String> EXTENSIONS =
      List.of("wav", "wave", "aif", "aiff", "aifc", "ogg", "oga", "opus", "flac", "mp3");

  private static final Pattern AUDIO =
      Pattern.compile("(?is)(.+)\\.(" + String.join("|", EXTENSIONS) + ")");
  private static final Pattern HIDDEN = Pattern.compile("(^|/)\\.(?!\\./)");

  /** Of any kind, so that a walk of the wrong folder, or through a web of links, soon ends. */
  private static final int MOST_ENTRIES = 200_000;

  private FolderBank() {}

  /**
   * The files under a folder, at any depth.
   *
   * @throws InvalidFileException if it cannot be read, or two files have one id
   */
  public static Bank read(Path folder, Bank earlier) {
    return read(AssetSource.folder(folder), names(folder), folder.toString(), earlier);
  }

  /** The same for files that are named from a source's root. */
  public static Bank read(
      AssetSource source, Collection<String> names, String label, Bank earlier) {
    Asset anchor = new Asset(source, "files.json");
    Problems problems = new Problems(label);
    Map<String, String> files = new TreeMap<>();
    for (String written : new TreeSet<>(names)) {
      String name = anchor.sibling(written).name();
      Matcher audio = AUDIO.matcher(name);
      if (!audio.matches() || HIDDEN.matcher(name).find()) {
        continue;
      }
      // Some file systems keep an accent apart from its letter, which is not how people type it.
      String id =
          Backports.strip(
              Normalizer.normalize(audio.group(1), Normalizer.Form.NFC).replaceFirst("^/", ""));
      String other = files.putIfAbsent(id, name);
      if (id.isEmpty() || name.chars().anyMatch(Character::isISOControl)) {
        problems.add(0, name, "this name cannot be a sound's id; rename the file");
      } else if (other != null && !other.equals(name)) {
        problems.add(0, "", other + " and " + name + " would both be the sound " + Names.quote(id));
      }
    }
    problems.throwIfAny();
    byte[] json = Json.stream(out -> write(files, out)).getBytes(StandardCharsets.UTF_8);
    return BankReader.read(json, anchor, label, earlier);
  }

  static boolean isAudio(String name) {
    return AUDIO.matcher(name).matches();
  }

  private static void write(Map<String, String> files, JsonGenerator out) throws IOException {
    out.writeStartObject();
    out.writeArrayFieldStart("samples");
    for (Map.Entry<String, String> file : files.entrySet()) {
      String name = file.getValue();
      out.writeStartObject();
      out.writeStringField("id", file.getKey());
      out.writeStringField("bus", "sfx");
      // A url loses the spaces that it starts with.
      out.writeStringField("close", name.equals(Backports.strip(name)) ? name : "./" + name);
      out.writeNumberField("pitch", 0);
      out.writeObjectFieldStart("falloff");
      out.writeStringField("model", "inverse");
      out.writeEndObject();
      out.writeEndObject();
    }
    out.writeEndArray();
    out.writeEndObject();
  }

  /**
   * The audio files under a folder, in order. Links are followed, and hidden folders are not
   * entered.
   *
   * @throws InvalidFileException if it cannot be read
   */
  public static List<String> names(Path folder) {
    if (Files.isRegularFile(folder)) {
      throw new InvalidFileException(folder.toString(), "is a file, not a folder");
    }
    Walk walk = new Walk(folder);
    try {
      Files.walkFileTree(folder, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, walk);
    } catch (IOException e) {
      throw new InvalidFileException(folder.toString(), "cannot be read: " + Causes.of(e));
    }
    return walk.found.stream().sorted().collect(toImmutableList());
  }

  private static final class Walk extends SimpleFileVisitor<Path> {
    final List<String> found = new ArrayList<>();
    private final Path root;
    private int entries;

    Walk(Path root) {
      this.root = root;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return isShown(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
    }

    /** A link that leads nowhere is kept, so that loading it says what is wrong. */
    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      if (file.equals(root)) {
        throw new NoSuchFileException(root.toString());
      }
      String name =
          root.relativize(file).toString().replace(root.getFileSystem().getSeparator(), "/");
      if (isShown(file) && !attributes.isOther() && isAudio(name)) {
        if (name.contains("\\")) {
          throw new InvalidFileException(file.toString(), "has a backslash in its name; rename it");
        }
        found.add(name);
      }
      return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      boolean gone = failure instanceof NoSuchFileException && !file.equals(root);
      if (isShown(file) && !gone && !(failure instanceof FileSystemLoopException)) {
        throw new InvalidFileException(file.toString(), "cannot be read: " + Causes.of(failure));
      }
      return FileVisitResult.CONTINUE;
    }

    private boolean isShown(Path entry) {
      if (++entries > MOST_ENTRIES) {
        throw new InvalidFileException(
            root.toString(),
            "holds more than " + MOST_ENTRIES + " files and folders, the limit for a bank");
      }
      return entry.equals(root) || !String.valueOf(entry.getFileName()).startsWith(".");
    }
  }
}
