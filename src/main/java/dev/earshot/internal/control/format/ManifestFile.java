package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.JsonFormat;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The format of {@code manifest.json}, which lists converted takes and their credits. */
public final class ManifestFile {
  public static final int VERSION = 1;
  public static final int SAMPLE_RATE = 48_000;
  public static final int PEAK_DB = -1;
  private static final JsonFormat FORMAT =
      new JsonFormat("manifest", "{\"sounds\": [...]}", VERSION, BankLimits.BYTES);
  private static final List<String> TAKE_FIELDS =
      List.of("file", "sampleRate", "channels", "peak", "seconds", "source", "author", "license");

  public enum Role {
    CLOSE,
    FAR,
    TAIL_IN,
    TAIL_OUT
  }

  public record Credit(String source, String author, String licence) {}

  /**
   * One converted file.
   *
   * @param file its name relative to the manifest
   */
  public record Listing(
      String id,
      String category,
      Role role,
      String file,
      double peakDb,
      double seconds,
      Credit credit) {}

  private ManifestFile() {}

  /**
   * Reads a manifest.
   *
   * @throws InvalidFileException with all its mistakes
   */
  public static List<Listing> read(Asset file, String label) {
    Problems problems = new Problems(label);
    List<Listing> listings = read(FORMAT.parse(FORMAT.bytes(file, label), problems));
    problems.throwIfAny();
    return listings;
  }

  static List<Listing> read(Node root) {
    List<Listing> listings = new ArrayList<>();
    Fields fields = root.fields(List.of("version", "format", "sounds"));
    fields.required("sounds").items().forEach(sound -> readSound(sound, listings));
    return listings;
  }

  /** Tells a manifest from a bank, whose {@code sounds} are recipes. */
  static boolean isManifest(Node root) {
    Node sounds = root.peek("sounds");
    return sounds.isArray()
        && (sounds.items().isEmpty()
            ? root.peek("format").isObject()
            : sounds.items().get(0).peek("layers").peek("close").isPresent()
                || (root.peek("format").isObject()
                    && sounds.items().get(0).peek("layers").isObject()));
  }

  private static void readSound(Node node, List<Listing> listings) {
    Fields sound = node.writtenObject().fields(List.of("id", "category", "layers"));
    String id = sound.required("id").name();
    String category = text(sound.get("category"));
    Fields layers =
        sound
            .required("layers")
            .fields(Stream.of(Role.values()).map(Names::keyword).collect(toImmutableList()));
    for (Role role : Role.values()) {
      for (Node item : layers.get(Names.keyword(role)).items()) {
        Fields take = item.writtenObject().fields(TAKE_FIELDS);
        listings.add(
            new Listing(
                id,
                category,
                role,
                take.required("file").name(),
                take.get("peak").number(Bounds.ANY, Double.NaN),
                take.get("seconds").number(Bounds.POSITIVE, Double.NaN),
                new Credit(
                    text(take.get("source")),
                    text(take.get("author")),
                    text(take.get("license")))));
      }
    }
  }

  private static String text(Node node) {
    return Objects.requireNonNullElse(node.text(), "");
  }
}
