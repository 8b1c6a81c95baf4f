package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.format.ManifestFile.Listing;
import dev.earshot.internal.control.format.ManifestFile.Role;
import dev.earshot.internal.control.json.InvalidFileException;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.planning.bank.Sample.Take;
import dev.earshot.internal.planning.bank.Sample.Tier;
import dev.earshot.internal.text.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The takes of converted files, for the samples that list none of their own. */
final class Manifest {
  record Takes(
      List<Take> close, List<Take> far, List<Tier> tiers, List<Take> indoor, List<Take> outdoor) {}

  private record Strength(String name, double from) {}

  private record Layer(String id, Role role) {}

  private static final Pattern TIER = Pattern.compile("_(light|medium|heavy)$");
  private static final List<Strength> STRENGTHS =
      List.of(new Strength("light", 0), new Strength("medium", 0.34), new Strength("heavy", 0.67));

  /** The folders that the game-audio library's converter makes. */
  private static final Map<String, String> BUS_OF_FOLDER =
      Map.of(
          "armas",
          "weapons",
          "ambiente",
          "ambience",
          "impactos",
          "world",
          "explosoes-fogo",
          "world",
          "personagem",
          "world",
          "veiculos",
          "world",
          "itens-portas",
          "world");

  private static final Takes NO_TAKES =
      new Takes(List.of(), List.of(), List.of(), List.of(), List.of());

  private final Map<Layer, List<Take>> layers = new HashMap<>();
  private final Set<String> ids = new TreeSet<>();

  /** The category of each sound that has close takes, or whose tiers have. */
  private final Map<String, String> sounds = new LinkedHashMap<>();

  private final boolean named;
  private boolean readable;

  private Manifest(boolean named) {
    this.named = named;
  }

  /** Reads the manifest that a bank's field names; the field may be absent. */
  static Manifest read(Node field, Asset bankFile) {
    Manifest manifest = new Manifest(field.isPresent());
    String url = field.name().replace('\\', '/');
    if (!url.isEmpty()) {
      try {
        for (Listing listing : ManifestFile.read(bankFile.sibling(url), url)) {
          manifest.add(listing, url.substring(0, url.lastIndexOf('/') + 1), bankFile);
        }
        manifest.readable = true;
      } catch (InvalidFileException e) {
        e.problems().forEach(problem -> field.error(problem.toString()));
      }
    }
    return manifest;
  }

  /** Reads a manifest that was given in place of a bank. */
  static Manifest of(Node root, Asset file) {
    Manifest manifest = new Manifest(true);
    ManifestFile.read(root).forEach(listing -> manifest.add(listing, "", file));
    manifest.readable = true;
    return manifest;
  }

  private void add(Listing listing, String folder, Asset bankFile) {
    String url = folder + listing.file();
    layers
        .computeIfAbsent(new Layer(listing.id(), listing.role()), layer -> new ArrayList<>())
        .add(new Take(url, bankFile.sibling(url), 1, null, null));
    ids.add(listing.id());
    String sound = TIER.matcher(listing.id()).replaceFirst("");
    ids.add(sound);
    if (listing.role() == Role.CLOSE) {
      sounds.putIfAbsent(listing.id(), listing.category());
      sounds.putIfAbsent(sound, listing.category());
    }
  }

  /** Its sounds that can play, without those that are only another's tier. */
  List<String> sounds() {
    return sounds.keySet().stream()
        .filter(id -> !id.isEmpty() && !TIER.matcher(id).find())
        .collect(toImmutableList());
  }

  boolean has(String id) {
    return sounds.containsKey(id);
  }

  /** The fields of the sample that a sound stands for when no bank says more. */
  Map<String, Object> plainSample(String id, Definitions definitions) {
    String category = sounds.getOrDefault(id, "");
    String bus =
        definitions.hasBus(category) ? category : BUS_OF_FOLDER.getOrDefault(category, "sfx");
    return bus.equals("ambience") || id.contains("_loop")
        ? Map.of("id", id, "bus", bus, "pitch", 0.0)
        : Map.of("id", id, "bus", bus);
  }

  /** The takes of the sample whose id the node holds, or null if the bank has no manifest. */
  @Nullable Takes takesOf(Node node) {
    String id = readable && node.isText() ? node.reference("sound in the manifest", ids) : null;
    if (id == null) {
      return named ? NO_TAKES : null;
    }
    List<Tier> tiers = new ArrayList<>();
    for (Strength strength : STRENGTHS) {
      String tierId = id + "_" + strength.name();
      List<Take> close = takes(tierId, Role.CLOSE);
      if (!close.isEmpty()) {
        tiers.add(new Tier(strength.name(), strength.from(), close, takes(tierId, Role.FAR)));
      } else if (!takes(tierId, Role.FAR).isEmpty()) {
        node.error("the manifest has far takes of " + Names.quote(tierId) + ", but no close ones");
      }
    }
    List<Take> close = ownOrMiddle(id, Role.CLOSE);
    if (close.isEmpty()) {
      node.error("the manifest has no close takes of " + Names.quote(id));
    }
    return new Takes(
        close,
        ownOrMiddle(id, Role.FAR),
        List.copyOf(tiers),
        ownOrMiddle(id, Role.TAIL_IN),
        ownOrMiddle(id, Role.TAIL_OUT));
  }

  /** A play with no intensity needs takes too, so a sound made only of tiers borrows from one. */
  private List<Take> ownOrMiddle(String id, Role role) {
    return Stream.of("", "_medium", "_light", "_heavy")
        .map(suffix -> takes(id + suffix, role))
        .filter(takes -> !takes.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<Take> takes(String id, Role role) {
    return List.copyOf(layers.getOrDefault(new Layer(id, role), List.of()));
  }
}
