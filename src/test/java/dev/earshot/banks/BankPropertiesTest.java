package dev.earshot.banks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.LoadException;
import dev.earshot.PlanInput;
import dev.earshot.Planner;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.support.Clip;
import dev.earshot.support.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

class BankPropertiesTest {
  private static final Pattern TOKEN = Pattern.compile("\"[^\"]*\"|[-.\\d]+|\\w+|\\S");

  /** Fills each %s of a template. */
  @SafeVarargs
  private static Arbitrary<String> text(String template, Arbitrary<String>... parts) {
    List<Arbitrary<String>> all = new ArrayList<>();
    for (Arbitrary<String> part : parts) {
      all.add(part);
    }
    return Combinators.combine(all).as(values -> template.formatted(values.toArray()));
  }

  private static Arbitrary<String> word(String words) {
    return Arbitraries.of(words.split(" ", -1));
  }

  private static Arbitrary<String> range(String numbers) {
    return Arbitraries.oneOf(word(numbers), text("[%s, %s]", word(numbers), word(numbers)));
  }

  private static Arbitrary<String> list(Arbitrary<String> item, int least, int most) {
    return item.list().ofMinSize(least).ofMaxSize(most).map(List::toString);
  }

  /** Made of the ends of each field's range as much as of everyday values. */
  @Provide
  Arbitrary<String> recipes() {
    Arbitrary<String> hertz = range("0 1e-9 0.5 60 900 11025 22050 24000 200000");
    Arbitrary<String> seconds = word("0 1e-9 0.0001 0.003 0.02 0.05");
    Arbitrary<String> wave = word("'sine' 'square' 'sawtooth' 'triangle'");
    Arbitrary<String> gain = word("0 1e-30 0.5 1 100");
    Arbitrary<String> q = word("0 1e-9 1 28 60");
    Arbitrary<String> sweep =
        Arbitraries.oneOf(
            hertz,
            text("{from: %s, to: %s, over: %s}", hertz, hertz, seconds),
            text("{from: %s, to: %s, curve: 'exp'}", hertz, range("1e-300 20 200000")));
    Arbitrary<String> source =
        Arbitraries.oneOf(
            text("{kind: 'noise', offset: %s}", word("0 600 'random' 'fit'")),
            text("{kind: 'osc', wave: %s, frequency: %s}", wave, sweep),
            text(
                "{kind: 'formant_voice', frequency: %s, vibrato: {rate: %s, depth: %s}, formants: [{frequency: %s, q: %s}]}",
                sweep, hertz, word("0.02 -100"), hertz, q));
    Arbitrary<String> filter =
        text(
            "{type: '%s', frequency: %s, q: %s, gain: %s}",
            word("lowpass highpass bandpass notch allpass peaking lowshelf highshelf"),
            sweep,
            q,
            range("-60 0 6 60"));
    Arbitrary<String> modulator =
        Arbitraries.oneOf(
            text("{target: 'frequency', wave: %s, rate: %s, depth: %s}", wave, hertz, hertz),
            text(
                "{target: 'gain', wave: %s, rate: %s, depth: %s, base: %s}",
                wave, hertz, range("-16 0.3 16"), word("null 0 16")));
    Arbitrary<String> point =
        Arbitraries.oneOf(
            text("[%s, %s, %s]", seconds, gain, word("'set' 'linear'")),
            text("[%s, %s, 'exp']", word("0 0.01 '0.5d' '1d'"), word("1e-300 0.001 -1 100")));
    Arbitrary<String> layer =
        text(
            "{at: %s, gain: %s, wet: %s, source: %s, filters: {mode: %s, bank: %s}, modulators: %s, envelope: %s}",
            seconds,
            gain,
            gain,
            source,
            word("'serial' 'parallel'"),
            list(filter, 0, 4),
            list(modulator, 0, 2),
            list(point, 1, 4));
    return text(
        "{id: 's', bus: 'world', order: %s, duration: %s, tail: %s, layers: %s}",
        word("'layered' 'burst'"), seconds, seconds, list(layer, 1, 3));
  }

  @Property(tries = 200, seed = "1")
  void anyValidRecipeRendersFiniteSamples(
      @ForAll("recipes") String recipe, @ForAll boolean mastered) {
    float[] samples =
        Renders.play(recipe, mastered ? "art_scene" : "dry", Play.defaults(), Rig.RATE, 0.16);
    assertThat(Clip.peak(samples)).isLessThan(mastered ? 0.9 : Float.MAX_VALUE);
  }

  @Provide
  Arbitrary<String> tokens() {
    return word(
        "null true 0 -1 0.5 1e9 1e999 \"\" \"shot\" \"either\" \"hum\" \"exp\" \"1d\" \"from\" \"layers\" [] {} [null] [1,2] [[0,1]] [{}] {\"param\":\"p\"} { } [ ] , \" \\  “");
  }

  @Property(tries = 1500, seed = "2")
  void anyMutatedBankLoadsOrGetsAClearError(
      @ForAll @Size(min = 1, max = 2) List<@IntRange(max = 1_000_000) Integer> places,
      @ForAll("tokens") String token)
      throws IOException {
    List<String> tokens = new ArrayList<>();
    TOKEN
        .matcher(Files.readString(Path.of("src/test/resources/banks/every-field.json")))
        .results()
        .forEach(found -> tokens.add(found.group()));
    places.forEach(
        place -> mutate(tokens, new SplittableRandom(31L * place + token.hashCode()), token));
    try {
      planEverySound(SoundBank.parse(String.join("\n", tokens)));
    } catch (LoadException e) {
      assertThat(e.problems())
          .isNotEmpty()
          .allMatch(problem -> problem.matches("<text>:\\d+: .{10,}"))
          .noneMatch(problem -> problem.matches(".*(Exception|Feature|Source:|java\\.).*"));
    }
  }

  /** Mostly replaces a whole value, because broken syntax would hide what lies behind it. */
  private static void mutate(List<String> tokens, SplittableRandom random, String token) {
    int at = random.nextInt(1, tokens.size() - 1);
    boolean wholeValue = random.nextInt(5) > 0;
    while (wholeValue && at > 1 && !tokens.get(at - 1).matches("[:\\[]")) {
      at--;
    }
    int end = at;
    int depth = 0;
    do {
      String next = tokens.get(end++);
      depth += "[{".contains(next) ? 1 : "]}".contains(next) ? -1 : 0;
    } while (wholeValue && depth > 0 && end < tokens.size());
    tokens.subList(at, end).clear();
    tokens.add(at, token);
  }

  private static void planEverySound(SoundBank bank) {
    for (String id : bank.ids()) {
      try {
        Planner.planSound(bank.recipe(id), PlanInput.seed(1).param("p", 1))
            .ifPresent(plan -> assertThat(plan.toJson()).doesNotContain("null"));
      } catch (IllegalArgumentException e) {
        assertThat(e).hasMessageMatching(".*(needs the parameter|has no plan of its own).*");
      }
    }
  }
}
