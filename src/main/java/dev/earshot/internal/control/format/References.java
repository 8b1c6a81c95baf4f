package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Layer;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.OneShot;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.bank.SoundSet;
import dev.earshot.internal.platform.Backports;
import dev.earshot.internal.text.Names;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the sounds that a bank's entries name, and borrows the shipped ones among them. */
final class References {
  /** What a sound comes to, at worst, once its sets are opened. */
  private record Extent(boolean loops, int layers, int work, int depth) {
    static final Extent BROKEN = new Extent(false, 0, 0, -1);
  }

  private final Bank visible;
  private final Function<String, Map<String, Sound>> shipped;
  private final Map<String, Node> ownSets;
  private final Map<String, Sound> borrowed = new LinkedHashMap<>();
  private final Map<String, Extent> extents = new HashMap<>();
  private final Set<String> open = new HashSet<>();
  private int suggestionsLeft = 100;

  References(
      Bank visible, Function<String, Map<String, Sound>> shipped, Map<String, Node> ownSets) {
    this.visible = visible;
    this.shipped = shipped;
    this.ownSets = ownSets;
  }

  Map<String, Sound> borrowed() {
    return borrowed;
  }

  /** The sound that a node names; an unknown one is a problem. */
  @Nullable Sound resolve(Node name) {
    if (!name.isText()) {
      if (!name.isPresent()) {
        name.error("expected a sound's id, but found null");
      }
      return null;
    }
    String id = Backports.strip(Objects.requireNonNull(name.text()));
    Sound sound = find(id);
    if (sound == null) {
      // Suggesting compares with every id, which a huge broken bank could not afford each time.
      String hint = suggestionsLeft-- > 0 ? Names.suggestion(id, visible.ids()) : "";
      name.unknown(
          "sound",
          id,
          hint.isEmpty() ? "; it must be in this bank, an earlier one or a shipped one" : hint);
    }
    return sound;
  }

  private @Nullable Sound find(String id) {
    Sound sound = visible.find(id);
    if (sound != null) {
      return sound;
    }
    borrowed.putAll(shipped.apply(id));
    return borrowed.get(id);
  }

  /** Like {@link #isOneShot}, false for a sound that is unknown or broken. */
  boolean isLoop(@Nullable Sound sound) {
    return extent(sound).loops();
  }

  boolean isOneShot(@Nullable Sound sound) {
    Extent extent = extent(sound);
    return extent.depth() >= 0 && !extent.loops();
  }

  void checkSet(SoundSet set, Node node) {
    checkVariants(node);
    extent(set);
  }

  void checkVariants(Node set) {
    Node variants = set.peek("variants");
    if (variants.isArray()) {
      variants.items().forEach(this::resolvePlain);
    }
  }

  /** As {@link #resolve}, for a place that needs a plan, which a playlist or a scatterer lacks. */
  @Nullable Sound resolvePlain(Node name) {
    Sound sound = resolve(name);
    if (sound instanceof Sound.Sequence sequence) {
      name.error(
          Names.quote(sound.id())
              + " is a "
              + sequence.kind()
              + ", and cannot be inside another sound");
      return null;
    }
    return sound;
  }

  void checkFallback(Sample sample, Node node) {
    Node name = node.peek("fallback");
    if (name.isPresent() && resolvePlain(name) == null) {
      return;
    }
    Sound fallback = visible.fallbackOf(sample);
    fallback = fallback != null ? fallback : borrowed.get(sample.fallback());
    if (fallback == null) {
      if (name.isPresent()) {
        name.error("a fallback must be a recipe, a loop or a set, not a sample");
      }
    } else if (extent(fallback).depth() >= 0 && extent(fallback).loops() != sample.loops()) {
      node.error(
          String.format(
              Locale.ROOT,
              "its fallback %s %s, but the sample %s",
              Names.quote(fallback.id()),
              sample.loops() ? "does not loop" : "loops",
              sample.loops() ? "does" : "does not"));
    }
  }

  private Extent extent(@Nullable Sound sound) {
    if (sound instanceof OneShot recipe) {
      return new Extent(
          false,
          recipe.layers().stream().mapToInt(Layer::repeats).sum(),
          Layer.work(recipe.layers()),
          0);
    }
    if (sound instanceof Loop loop) {
      return new Extent(true, loop.layers().size(), loop.work(), 0);
    }
    if (sound instanceof Sample sample) {
      return new Extent(sample.loops(), 3, 6, 0);
    }
    if (!(sound instanceof SoundSet set)) {
      return Extent.BROKEN;
    }
    Extent known = extents.get(set.id());
    if (known != null) {
      return known;
    }
    if (open.size() > BankLimits.SET_DEPTH) {
      return tooDeep(set);
    }
    if (!open.add(set.id())) {
      return reject(set, "the set contains itself");
    }
    Extent extent =
        combine(
            set, set.variants().stream().map(id -> extent(find(id))).collect(toImmutableList()));
    open.remove(set.id());
    extents.put(set.id(), extent);
    return extent;
  }

  private Extent combine(SoundSet set, List<Extent> variants) {
    if (variants.isEmpty() || variants.contains(Extent.BROKEN)) {
      return Extent.BROKEN;
    }
    IntStream layers = variants.stream().mapToInt(Extent::layers);
    IntStream work = variants.stream().mapToInt(Extent::work);
    Extent extent =
        new Extent(
            variants.get(0).loops(),
            set.all() ? layers.sum() : layers.max().orElse(0),
            set.all() ? work.sum() : work.max().orElse(0),
            1 + variants.stream().mapToInt(Extent::depth).max().orElse(0));
    if (variants.stream().anyMatch(variant -> variant.loops() != extent.loops())) {
      return reject(set, "a set's variants must be all loops or all one-shots");
    }
    if (extent.layers() > BankLimits.LAYERS) {
      return reject(set, "plays " + extent.layers() + " layers; the limit is " + BankLimits.LAYERS);
    }
    if (set.all() && extent.work() > BankLimits.WORK) {
      Optional.ofNullable(ownSets.get(set.id()))
          .ifPresent(node -> node.warn(SynthReader.tooMuchWork(extent.work())));
    }
    return extent.depth() > BankLimits.SET_DEPTH ? tooDeep(set) : extent;
  }

  private Extent tooDeep(SoundSet set) {
    return reject(set, "sets are nested more than " + BankLimits.SET_DEPTH + " deep");
  }

  /** Blames the set, or if an earlier bank holds it, a set of this bank that led there. */
  private Extent reject(SoundSet set, String cause) {
    Stream.concat(Stream.of(set.id()), open.stream())
        .map(ownSets::get)
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(node -> node.error(cause));
    return Extent.BROKEN;
  }
}
