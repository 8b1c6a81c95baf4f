package dev.earshot.tools.convert;

import static dev.earshot.internal.control.format.ManifestFile.PEAK_DB;
import static dev.earshot.internal.control.format.ManifestFile.SAMPLE_RATE;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.earshot.internal.control.format.ManifestFile;
import dev.earshot.internal.control.format.ManifestFile.Listing;
import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.control.json.Layout;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Writes {@code manifest.json}, with a line for each take. */
final class ManifestText {
  private static final Layout LAYOUT = new Layout("/sounds(/\\d+(/layers(/\\w+)?)?)?", false);

  private record Manifest(int version, Format format, List<Sound> sounds) {}

  private record Format(String codec, int sampleRate, int channels, int peakDb) {}

  private record Sound(String id, String category, Map<String, List<Take>> layers) {}

  private record Take(
      String file,
      int sampleRate,
      int channels,
      double peak,
      double seconds,
      String source,
      String author,
      String license) {}

  private ManifestText() {}

  static String of(List<Listing> listings) {
    List<Sound> sounds =
        listings.stream().collect(groupingBy(Listing::id, TreeMap::new, toList())).values().stream()
            .map(ManifestText::sound)
            .toList();
    Format format = new Format("vorbis", SAMPLE_RATE, 1, PEAK_DB);
    return Json.write(new Manifest(ManifestFile.VERSION, format, sounds), LAYOUT);
  }

  private static Sound sound(List<Listing> takes) {
    Map<String, List<Take>> layers = new TreeMap<>();
    for (Listing take : takes) {
      ManifestFile.Credit credit = take.credit();
      layers
          .computeIfAbsent(Names.keyword(take.role()), role -> new ArrayList<>())
          .add(
              new Take(
                  take.file(),
                  SAMPLE_RATE,
                  1,
                  take.peakDb(),
                  take.seconds(),
                  credit.source(),
                  credit.author(),
                  credit.licence()));
    }
    return new Sound(takes.get(0).id(), takes.get(0).category(), layers);
  }
}
