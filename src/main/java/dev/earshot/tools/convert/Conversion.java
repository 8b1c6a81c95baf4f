package dev.earshot.tools.convert;

import dev.earshot.internal.control.format.ManifestFile.Credit;
import dev.earshot.internal.control.format.ManifestFile.Listing;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Problem;
import dev.earshot.internal.text.Causes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One run over an inbox. It reports all problems together, and then writes nothing. */
public final class Conversion {
  /** Hears how a run goes. */
  public interface Observer {
    void converting(Path recording, int done, int total);

    void warn(String warning);
  }

  private final Path inbox;
  private final Observer observer;
  private final List<Problem> problems = new ArrayList<>();

  public Conversion(Path inbox, Observer observer) {
    this.inbox = inbox;
    this.observer = observer;
  }

  /**
   * Converts every recording, and gives the takes that it wrote.
   *
   * @throws InvalidFileException if a recording, its name or its credit is at fault
   */
  public List<Listing> into(Path folder, Collection<String> moreLicences, String ffmpeg)
      throws IOException {
    requireApart(folder);
    Map<InputFile, Credit> recordings = creditedRecordings(new Licences(moreLicences));
    try (OutputFolder output = new OutputFolder(folder)) {
      TakeEncoder encoder =
          new TakeEncoder(new Ffmpeg(ffmpeg, output.scratch()), output.scratch(), observer::warn);
      List<Listing> converted = new ArrayList<>();
      recordings.forEach(
          (recording, credit) -> {
            observer.converting(
                recording.file(), converted.size() + problems.size(), recordings.size());
            try {
              converted.add(
                  listing(
                      recording,
                      credit,
                      encoder.encode(recording.file(), output.draft(recording.output()))));
            } catch (IOException e) {
              problems.add(new Problem(recording.file().toString(), 0, "", Causes.of(e)));
            }
          });
      throwIfProblems();
      int kept = output.commit(converted).size() - converted.size();
      if (kept > 0) {
        observer.warn(
            "the manifest keeps "
                + kept
                + " earlier take(s) no longer in the inbox; to drop one, delete it from "
                + folder
                + " and convert again");
      }
      return converted;
    }
  }

  private void requireApart(Path folder) throws IOException {
    if (!Files.isDirectory(inbox)) {
      throw new InvalidFileException(
          inbox.toString(),
          Files.exists(inbox)
              ? "is a file; give the folder that holds the categories"
              : "no such folder");
    }
    for (Path above = folder.toAbsolutePath().normalize();
        above != null;
        above = above.getParent()) {
      if (Files.exists(above) && Files.isSameFile(above, inbox)) {
        throw new InvalidFileException(folder.toString(), "the output must lie outside the inbox");
      }
    }
  }

  private Map<InputFile, Credit> creditedRecordings(Licences licences) throws IOException {
    Credits credits = new Credits(inbox, licences, problems);
    Map<InputFile, Credit> credited = new LinkedHashMap<>();
    for (InputFile recording : new Inbox(problems, observer::warn).scan(inbox)) {
      credits.of(recording).ifPresent(credit -> credited.put(recording, credit));
    }
    throwIfProblems();
    if (credited.isEmpty()) {
      throw new InvalidFileException(
          inbox.toString(), "holds no recordings, such as weapons/pistol_close_01.wav");
    }
    return credited;
  }

  private static Listing listing(InputFile recording, Credit credit, AudioSummary audio) {
    return new Listing(
        recording.id(),
        recording.category(),
        recording.role(),
        recording.output(),
        Math.round(200 * Math.log10(audio.peak())) / 10.0,
        Math.round(1000.0 * audio.frames() / audio.sampleRate()) / 1000.0,
        credit);
  }

  private void throwIfProblems() {
    if (!problems.isEmpty()) {
      throw new InvalidFileException(problems);
    }
  }
}
