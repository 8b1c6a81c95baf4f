package dev.earshot.tools.room;

import dev.earshot.internal.control.json.Json;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.BusSpec;
import dev.earshot.internal.planning.bank.BusState;
import dev.earshot.internal.planning.bank.Condition;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.Score;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what an item is made of, with its numbers as the request's parameters make them. */
final class Parts {
  private static final int MOST = 200;

  /**
   * One row of the page's table.
   *
   * @param item one that can be chosen from here
   * @param next whether that is a score to go on to
   * @param args arguments that bring a rule about
   * @param answers whether it is the rule that answers the request
   */
  record Part(
      String role,
      @Nullable Item item,
      String text,
      boolean next,
      @Nullable Map<String, @Nullable Object> args,
      boolean answers) {}

  private final AuditionRequest asked;
  private final Bank bank;
  private final List<Part> parts = new ArrayList<>();

  private Parts(AuditionRequest asked, Bank bank) {
    this.asked = asked;
    this.bank = bank;
  }

  static List<Part> of(AuditionRequest asked, Bank bank) {
    Parts found = new Parts(asked, bank);
    String id = asked.id();
    switch (asked.item().type()) {
      case SOUND -> found.sound(Objects.requireNonNull(bank.find(id)));
      case SCORE -> found.score(Objects.requireNonNull(bank.scores().get(id)));
      case EVENT -> found.event(Objects.requireNonNull(bank.events().get(id)));
      case LINE -> found.line(id);
      case SNAPSHOT -> Objects.requireNonNull(bank.snapshots().get(id)).forEach(found::change);
      case BUS -> found.bus(Objects.requireNonNull(bank.buses().get(id)));
    }
    return found.parts.stream().limit(MOST).toList();
  }

  private void add(String role, @Nullable Item item, String text) {
    parts.add(new Part(role, item, text, false, null, false));
  }

  private void sound(Sound sound) {
    if (sound instanceof Sound.Sequence sequence) {
      sequence.sounds().stream().limit(MOST).forEach(id -> add("plays", Item.sound(id), ""));
    }
  }

  private void score(Score score) {
    piece("intro", score.intro());
    for (Score.Stem stem : score.stems()) {
      double gain = stem.gains().stream().mapToDouble(this::value).reduce(1, (a, b) -> a * b);
      add("stem", Item.sound(stem.sound()), "gain " + number(gain) + followed(stem.gains()));
    }
    piece("outro", score.outro());
    for (Score next : bank.scores().values()) {
      if (next.bus().equals(score.bus()) && !next.id().equals(score.id())) {
        Score.Change how = score.transitionTo(next.id());
        String text = transition(Objects.requireNonNullElse(how, Score.Change.CUT));
        parts.add(new Part("to", Item.score(next.id()), text, true, null, false));
      }
    }
  }

  private void piece(String role, Score.@Nullable Piece piece) {
    if (piece != null) {
      add(role, Item.sound(piece.sound()), "");
    }
  }

  private static String transition(Score.Change how) {
    Score.Grid grid = how.on().grid();
    String line = grid == Score.Grid.NOW ? "at once" : "on the " + Names.keyword(grid);
    return (how.on().marker() == null ? line : "at " + how.on().marker())
        + (how.via() == null ? "" : ", via " + how.via().sound())
        + (how.fade() == 0 ? "" : ", fading " + number(how.fade()) + " s");
  }

  private void event(List<Rule> rules) {
    Rule answer = asked.rule(bank).orElse(null);
    for (Rule rule : rules) {
      String always = rules.size() == 1 ? "always" : "otherwise";
      String when = rule.when().isEmpty() ? always : listed(rule.when(), Parts::condition);
      String then = rule.actions().stream().map(Parts::action).collect(Collectors.joining(", "));
      parts.add(
          new Part(
              when,
              null,
              then.isEmpty() ? "silence" : then,
              false,
              rules.size() == 1 && rule.when().isEmpty() ? null : Argument.matching(rule, rules),
              rule.equals(answer)));
    }
  }

  private static String condition(Condition condition) {
    if (condition instanceof Condition.OneOf oneOf) {
      return oneOf.values().stream()
          .map(value -> value instanceof Double given ? number(given) : value.toString())
          .collect(Collectors.joining(" or ", "is ", ""));
    }
    Condition.Within within = (Condition.Within) condition;
    String from = Double.isFinite(within.atLeast()) ? "from " + number(within.atLeast()) : "";
    String below = Double.isFinite(within.below()) ? "below " + number(within.below()) : "";
    return (from + " " + below).strip();
  }

  static String action(Rule.Action action) {
    if (action instanceof Rule.PlaySound play) {
      return "play " + play.sound();
    } else if (action instanceof Rule.Control control) {
      return Names.keyword(control.verb()) + " " + control.sound();
    } else if (action instanceof Rule.SetParameter set) {
      return "set " + set.name();
    } else if (action instanceof Rule.Snapshot snapshot) {
      return "snapshot " + snapshot.name();
    } else if (action instanceof Rule.StartScore start) {
      return "score " + start.score();
    } else if (action instanceof Rule.StopScore stop) {
      return "stop the score on " + stop.bus();
    } else if (action instanceof Rule.Stinger stinger) {
      return "stinger " + stinger.sound();
    }
    return "say " + Objects.requireNonNullElse(((Rule.Say) action).key().written(), "a line");
  }

  private void line(String key) {
    boolean hasClip = bank.find(key) != null;
    add("clip", hasClip ? Item.sound(key) : null, hasClip ? "" : "none, so it is only captioned");
  }

  private void change(String bus, BusState state) {
    if (state.volume() != 1) {
      add(bus, null, "volume " + number(state.volume()));
    }
    if (Double.isFinite(state.lowpass())) {
      add(bus, null, "lowpass " + number(state.lowpass()) + " Hz");
    }
    state.sends().forEach((to, level) -> add(bus, null, "sends " + number(level) + " to " + to));
    state
        .effects()
        .forEach((effect, set) -> add(bus, null, effect + ": " + listed(set, Parts::number)));
  }

  private void bus(BusSpec bus) {
    bus.effectsOrNone()
        .forEach(effect -> add(effect.id(), null, listed(effect.numbers(), this::live)));
    if (bus.volume() != null) {
      add("volume", null, live(bus.volume()));
    }
    bus.sendsOrNone().forEach((to, level) -> add("sends", null, live(level) + " to " + to));
    Stream.ofNullable(bus.duck())
        .flatMap(List::stream)
        .forEach(duck -> add("ducks", null, "to " + live(duck.gain()) + " under " + duck.by()));
    if (bus.parent() != null) {
      add("goes to", null, bus.parent());
    }
  }

  private double value(Range range) {
    if (range instanceof Range.Live live) {
      return live.at(asked.options().params().getOrDefault(live.param(), 0.0));
    }
    return range instanceof Range.Fixed fixed ? fixed.value() : 1;
  }

  private String live(Range range) {
    return number(value(range)) + followed(List.of(range));
  }

  private static String followed(List<Range> ranges) {
    String names =
        ranges.stream()
            .flatMap(
                range ->
                    range instanceof Range.Live live ? Stream.of(live.param()) : Stream.empty())
            .distinct()
            .collect(Collectors.joining(", "));
    return names.isEmpty() ? "" : " (follows " + names + ")";
  }

  private static <T> String listed(Map<String, T> values, Function<T, String> text) {
    return values.entrySet().stream()
        .map(entry -> entry.getKey() + " " + text.apply(entry.getValue()))
        .collect(Collectors.joining(", "));
  }

  private static String number(double value) {
    return Json.number(BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue());
  }
}
