package dev.earshot.tools.convert;

import dev.earshot.internal.control.json.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the recordings in a folder of categories. */
final class Inbox {
  private static final Pattern AUDIO =
      Pattern.compile(
          "(?is).+\\.(wave?|bwf|w64|rf64|aif[fc]?|og[gax]|opus|flac|mp[234a]|m4[ab]|aac|ac3|wma|caf|au"
              + "|snd|wv|ape|amr|3gp|spx|voc|webm|mk[av]|mov|avi)");
  private static final Pattern CLUTTER =
      Pattern.compile("(?is)\\..*|__MACOSX|Thumbs\\.db|desktop\\.ini|.*\\.md");

  private final List<Problem> problems;
  private final Consumer<String> warnings;
  private final Map<String, InputFile> byTake = new LinkedHashMap<>();
  private final Map<String, InputFile> bySound = new HashMap<>();

  Inbox(List<Problem> problems, Consumer<String> warnings) {
    this.problems = problems;
    this.warnings = warnings;
  }

  static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    }
  }

  static String name(Path path) {
    return String.valueOf(path.getFileName());
  }

  List<InputFile> scan(Path inbox) throws IOException {
    for (Path entry : children(inbox)) {
      if (Files.isDirectory(entry) && !CLUTTER.matcher(name(entry)).matches()) {
        for (Path file : children(entry)) {
          if (isRecording(file)) {
            add(InputFile.of(file, name(entry)));
          }
        }
      } else if (isRecording(entry)) {
        refuse(entry, "a recording goes in a category's folder, such as sfx/" + name(entry));
      }
    }
    return List.copyOf(byTake.values());
  }

  private boolean isRecording(Path file) {
    if (CLUTTER.matcher(name(file)).matches()) {
      return false;
    }
    if (Files.isDirectory(file)) {
      refuse(file, "a category cannot hold folders; move its files up, or make it a category");
      return false;
    }
    if (!AUDIO.matcher(name(file)).matches()) {
      warnings.accept(file + ": left out, since its name does not end as an audio file's does");
      return false;
    }
    return true;
  }

  private void add(InputFile recording) {
    // Many file systems ignore letter case, so names must differ by more.
    InputFile twin = byTake.putIfAbsent(recording.output().toLowerCase(Locale.ROOT), recording);
    InputFile kin =
        bySound.computeIfAbsent(recording.id().toLowerCase(Locale.ROOT), id -> recording);
    if (twin != null) {
      refuse(
          recording.file(), "it is the same take as " + twin.file() + "; number them _01 and _02");
    } else if (!kin.category().equals(recording.category()) || !kin.id().equals(recording.id())) {
      refuse(
          recording.file(),
          "its id is also that of " + kin.file() + "; a sound has one category and one spelling");
    } else if (recording.output().contains("\\")) {
      refuse(recording.file(), "a name cannot hold a backslash, which parts folders on Windows");
    }
  }

  private void refuse(Path file, String cause) {
    problems.add(new Problem(file.toString(), 0, "", cause));
  }
}
