package dev.earshot.internal.control.bus;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.load.SampleCache;
import dev.earshot.internal.control.transaction.Transaction;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.rendering.effect.EffectSetup;
import dev.earshot.internal.rendering.effect.EffectType;
import dev.earshot.internal.rendering.effect.GuardedEffect;
import dev.earshot.internal.rendering.effect.ImpulseResponse;
import dev.earshot.internal.rendering.mixer.EffectSlot;
import dev.earshot.internal.rendering.mixer.MixValue;
import dev.earshot.internal.rendering.pcm.Recording;
import dev.earshot.internal.text.Warnings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The callers' side of one bus's effects. When the list changes, an effect that is still in it
 * keeps its state and glides to its new numbers; the others fade in or ring out. Calls are made
 * within a transaction.
 */
public final class EffectChain {
  /** What all of an engine's chains share. */
  public record Context(
      MixFormat format,
      Transaction transaction,
      SampleCache cache,
      ImpulseResponses responses,
      CustomEffects custom,
      MixNumber.Factory numbers,
      Warnings warnings) {}

  private final class Link implements EffectSetup {
    final Map<String, MixNumber> numbers = new LinkedHashMap<>();

    /** The numbers that the effect's buffers were sized for. */
    final Map<String, Double> sizes = new HashMap<>();

    final @Nullable Recording file;
    EffectSpec spec;
    @Nullable EffectSlot slot;
    @Nullable GuardedEffect own;
    boolean leaving;

    Link(EffectSpec spec) {
      this.spec = spec;
      file = fileOf(spec);
    }

    @Override
    public int sampleRate() {
      return context.format.sampleRate();
    }

    @Override
    public int channels() {
      return context.format.channels();
    }

    @Override
    public double room(String number) {
      return sizes.computeIfAbsent(number, first -> HEADROOM * mostOf(spec, number));
    }

    @Override
    public @Nullable ImpulseResponse response() {
      return file == null ? null : context.responses.of(file);
    }

    boolean serves(EffectSpec next) {
      return !leaving
          && spec.type().equals(next.type())
          && spec.id().equals(next.id())
          && Objects.equals(spec.name(), next.name())
          && Objects.equals(file, fileOf(next))
          && rangesOf(next).keySet().containsAll(numbers.keySet())
          && sizes.entrySet().stream()
              .allMatch(size -> mostOf(next, size.getKey()) <= size.getValue());
    }
  }

  private final Context context;
  private final Runnable rewire;

  /** Effects that the game made itself, by id, until a list names them. */
  private final Map<String, GuardedEffect> offered = new HashMap<>();

  private List<Link> links = List.of();
  private List<Snapshots.OnBus> snapshots = List.of();

  /** {@code rewire} is called when one of the game's own effects has become ready. */
  EffectChain(Context context, Runnable rewire) {
    this.context = context;
    this.rewire = rewire;
  }

  public void offer(String id, GuardedEffect effect) {
    offered.put(id, effect);
  }

  /** Becomes this list, and gives what the mixer is to run. */
  List<EffectSlot.Use> update(List<EffectSpec> wanted, List<Snapshots.OnBus> onBus) {
    snapshots = onBus;
    List<Link> next = new ArrayList<>();
    int passed = 0;
    for (EffectSpec spec : wanted) {
      if (lacksFile(spec)) {
        continue;
      }
      int match = passed;
      while (match < links.size() && !links.get(match).serves(spec)) {
        match++;
      }
      if (match < links.size()) {
        leave(links.subList(passed, match), next);
        passed = match + 1;
      }
      Link link = match < links.size() ? links.get(match) : build(spec);
      link.spec = spec;
      steer(link);
      next.add(link);
    }
    leave(links.subList(passed, links.size()), next);
    links = next;
    List<EffectSlot.Use> uses = new ArrayList<>();
    for (Link link : links) {
      EffectSlot.Use use = use(link);
      if (use != null) {
        uses.add(use);
      }
    }
    return List.copyOf(uses);
  }

  /** The effects that run, snapshots aside. */
  public List<Insert> inserts() {
    List<Insert> inserts = new ArrayList<>();
    for (Link link : links) {
      if (!link.leaving) {
        Map<String, Double> numbers = new LinkedHashMap<>();
        link.numbers.forEach((name, number) -> numbers.put(name, number.target()));
        String name = Objects.requireNonNullElse(link.spec.name(), link.spec.type());
        inserts.add(new Insert(name, numbers));
      }
    }
    return inserts;
  }

  private static EffectSlot.@Nullable Use use(Link link) {
    List<MixValue> values =
        link.numbers.values().stream().map(number -> number.value).collect(toImmutableList());
    return link.slot == null ? null : new EffectSlot.Use(link.slot, values, link.leaving);
  }

  private void leave(List<Link> gone, List<Link> next) {
    for (Link link : gone) {
      link.leaving = true;
      if (link.slot != null && !link.slot.isFinished()) {
        next.add(link);
      }
      if (link.own != null) {
        link.own.dismiss();
        context.custom.forget(link.own);
      }
    }
  }

  private Link build(EffectSpec spec) {
    Link link = new Link(spec);
    EffectType type = EffectType.named(spec.type());
    GuardedEffect inHand = offered.remove(spec.id());
    if (type != null) {
      link.slot = new EffectSlot(type.create(link), type, link);
    } else if (inHand != null) {
      install(link, inHand);
    } else {
      context.transaction.afterwards(() -> createOwn(link, String.valueOf(spec.name())));
    }
    return link;
  }

  private void createOwn(Link link, String name) {
    GuardedEffect effect = context.custom.create(name);
    try (Transaction t = context.transaction.begin()) {
      if (effect != null && !link.leaving) {
        install(link, effect);
        rewire.run();
      }
    }
  }

  private void install(Link link, GuardedEffect effect) {
    link.own = effect;
    link.slot = new EffectSlot(effect, link.sampleRate());
    context.custom.watch(String.valueOf(link.spec.name()), effect);
  }

  private void steer(Link link) {
    EffectType type = EffectType.named(link.spec.type());
    rangesOf(link.spec)
        .forEach(
            (name, range) -> {
              boolean inOctaves =
                  type != null
                      && type.fields().stream()
                          .anyMatch(field -> field.name().equals(name) && field.isFrequency());
              link.numbers
                  .computeIfAbsent(name, first -> context.numbers.create(name, 0, inOctaves))
                  .set(range, inSnapshots(link.spec, name));
            });
  }

  void followParameter(String name) {
    for (Link link : links) {
      link.numbers.values().forEach(number -> number.followParameter(name));
    }
  }

  /** Whether a file that an effect names has loaded, failed or been read again. */
  boolean hasOtherFiles(List<EffectSpec> wanted) {
    List<@Nullable Recording> inUse =
        links.stream()
            .filter(link -> !link.leaving && link.spec.file() != null)
            .<@Nullable Recording>map(link -> link.file)
            .collect(toImmutableList());
    return !inUse.equals(
        wanted.stream()
            .filter(spec -> spec.file() != null && !lacksFile(spec))
            .<@Nullable Recording>map(this::fileOf)
            .collect(toImmutableList()));
  }

  /** Whether its file has failed or will not do; the effect is then left out. */
  private boolean lacksFile(EffectSpec spec) {
    Recording file = fileOf(spec);
    String fault = file == null ? null : ImpulseResponse.fault(file);
    if (file != null && fault != null) {
      context.warnings.once(
          "audio file", "Could not convolve with " + file.file.name() + ": " + fault);
    }
    return fault != null || (spec.file() != null && context.cache.hasFailed(spec.file()));
  }

  private @Nullable Recording fileOf(EffectSpec spec) {
    Sample file = spec.file();
    if (file == null) {
      return null;
    }
    Sample.Take take = file.close().get(0);
    context.responses.expect(take.file());
    return context.cache.recording(file, take);
  }

  private double mostOf(EffectSpec spec, String number) {
    return MixNumber.most(
        Objects.requireNonNull(rangesOf(spec).get(number)), inSnapshots(spec, number));
  }

  private List<MixValue.InSnapshot> inSnapshots(EffectSpec spec, String number) {
    List<MixValue.InSnapshot> found = new ArrayList<>();
    for (Snapshots.OnBus snapshot : snapshots) {
      Double value = snapshot.state().effects().getOrDefault(spec.id(), Map.of()).get(number);
      if (value != null) {
        found.add(new MixValue.InSnapshot(snapshot.blend(), value));
      }
    }
    return found;
  }

  /** The numbers that were written, and the type's defaults for the rest. */
  private static Map<String, Range> rangesOf(EffectSpec spec) {
    Map<String, Range> ranges = new LinkedHashMap<>();
    EffectType type = EffectType.named(spec.type());
    if (type != null) {
      type.fields().forEach(field -> ranges.put(field.name(), new Range.Fixed(field.byDefault())));
    }
    ranges.putAll(spec.numbers());
    return ranges;
  }
}
