package dev.earshot.tools.room;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.EffectSpec;
import dev.earshot.internal.planning.bank.Loop;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.Sample;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.scene.BankFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists all that can be heard in the banks, with the controls that each item needs. */
final class Catalogue {
  /**
   * What the page needs to know of an item.
   *
   * @param lasts whether it goes on, or leaves something on, until it is stopped
   */
  private record Traits(
      String kind,
      @Nullable String bus,
      @Nullable String note,
      boolean lasts,
      Collection<Knobs.Knob> params) {}

  private record Home(String bank) {}

  private record OfSound(
      @Nullable String group, @Nullable String caption, boolean followsFrequency) {}

  private record OfEvent(Collection<Argument> args) {}

  /** A sound on which a snapshot or a bus makes itself heard. */
  private record Suggested(@Nullable String suggested) {}

  private final Bank bank;
  private final Map<String, Line> lines;

  /** Those that last come first, since they show a change best. */
  private final List<Sound> soundsToHearOn;

  private Catalogue(Bank bank) {
    this.bank = bank;
    lines = Line.all(bank);
    soundsToHearOn =
        bank.ids().stream()
            .map(id -> Objects.requireNonNull(bank.find(id)))
            .sorted(
                Comparator.comparing(
                    sound -> !(sound instanceof Sound.Single single && single.loops())))
            .toList();
  }

  /** Bank by bank, and within each by type. An item is listed under the last bank that has it. */
  static List<Object> of(Banks.Saved banks) {
    List<BankFile> files = banks.files();
    Map<Item, Integer> homes = new HashMap<>();
    for (int i = 0; i < files.size(); i++) {
      for (Item item : items(files.get(i).own())) {
        homes.put(item, i);
      }
    }
    List<Item> items = items(banks.merged());
    // A bank alone may not know that its sound's bus carries dialogue.
    items.forEach(item -> homes.putIfAbsent(item, homes.getOrDefault(Item.sound(item.id()), 0)));
    Catalogue catalogue = new Catalogue(banks.merged());
    return items.stream()
        .sorted(Comparator.comparing(item -> homes.getOrDefault(item, 0)))
        .map(item -> catalogue.row(item, new Home(files.get(homes.getOrDefault(item, 0)).name())))
        .toList();
  }

  private static List<Item> items(Bank bank) {
    return Stream.of(Item.Type.values())
        .flatMap(type -> type.ids(bank).stream().map(id -> new Item(type, id)))
        .toList();
  }

  private Object row(Item item, Home home) {
    String id = item.id();
    Object own =
        switch (item.type()) {
          case SOUND -> sound(Objects.requireNonNull(bank.find(id)));
          case SCORE -> score(Objects.requireNonNull(bank.scores().get(id)));
          case EVENT -> event(Objects.requireNonNull(bank.events().get(id)));
          case LINE -> line(id);
          case SNAPSHOT -> snapshot(Objects.requireNonNull(bank.snapshots().get(id)).keySet());
          case BUS -> bus(id, Objects.requireNonNull(bank.buses().get(id)));
        };
    return Json.joined(item, home, own);
  }

  private Object sound(Sound sound) {
    boolean followsFrequency =
        sound instanceof Sample sample
            ? sample.loops() && sample.baseFrequency() != null
            : sound instanceof Loop;
    return Json.joined(
        new Traits(
            sound.kind(),
            sound.bus(),
            sound.entry().note(),
            Families.lasts(sound, bank),
            Knobs.of(sound, bank)),
        new OfSound(sound.entry().group(), sound.entry().caption(), followsFrequency));
  }

  private Traits score(Score score) {
    String tempo = score.bpm() == 0 ? null : Json.number(score.bpm()) + " bpm";
    return new Traits("score", score.bus(), tempo, true, Knobs.ofEngine(parts(score)));
  }

  private Stream<?> parts(Score score) {
    return Stream.of(score.stems(), Families.ofStems(score, bank));
  }

  private Object event(List<Rule> rules) {
    List<Rule.Action> actions = rules.stream().flatMap(rule -> rule.actions().stream()).toList();
    List<Object> heard = new ArrayList<>();
    for (Rule.Action action : actions) {
      if (action instanceof Rule.PlaySound play) {
        heard.add(Families.of(Stream.of(play.sound()), bank));
      } else if (action instanceof Rule.Control control) {
        heard.add(Families.of(Stream.of(control.sound()), bank));
      } else if (action instanceof Rule.StartScore start) {
        Stream.ofNullable(bank.scores().get(start.score()))
            .flatMap(this::parts)
            .forEach(heard::add);
      }
    }
    boolean lasts =
        !actions.stream().allMatch(it -> it instanceof Rule.PlaySound || it instanceof Rule.Say);
    String note = summary(actions.stream().map(Parts::action));
    return Json.joined(
        new Traits("event", null, note, lasts, Knobs.ofEngine(heard.stream())),
        new OfEvent(Argument.of(rules)));
  }

  private Traits line(String key) {
    return new Traits(
        "line",
        BusSpec.DIALOGUE,
        lines.getOrDefault(key, Line.UNKNOWN).caption(),
        false,
        Knobs.ofEngine(Families.of(Stream.of(key), bank).stream()));
  }

  private Object snapshot(Set<String> buses) {
    return Json.joined(
        new Traits("snapshot", null, "changes " + summary(buses.stream()), true, List.of()),
        suggestion(buses));
  }

  private Object bus(String name, BusSpec bus) {
    Stream<?> numbers =
        Stream.of(
            bus,
            List.copyOf(bus.sendsOrNone().values()),
            bus.effectsOrNone().stream().flatMap(it -> it.numbers().values().stream()).toList());
    String effects = summary(bus.effectsOrNone().stream().map(EffectSpec::id));
    return Json.joined(
        new Traits(Names.keyword(Item.Type.BUS), null, effects, true, Knobs.ofEngine(numbers)),
        suggestion(Set.of(name)));
  }

  private Suggested suggestion(Set<String> buses) {
    return new Suggested(
        soundsToHearOn.stream()
            .filter(sound -> Families.reaches(sound, buses, bank))
            .findFirst()
            .or(() -> soundsToHearOn.stream().findFirst())
            .map(Sound::id)
            .orElse(null));
  }

  private static String summary(Stream<String> parts) {
    return parts.distinct().limit(6).collect(Collectors.joining(", "));
  }
}
