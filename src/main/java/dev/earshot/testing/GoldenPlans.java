package dev.earshot.testing;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.Internals;
import dev.earshot.SoundBank;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.text.Names;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/**
 * Holds a bank's plans against a recorded file, so that no recipe or choice of takes changes
 * unnoticed. It needs no device and opens no audio file, so it sees neither a file's contents nor a
 * sound's limits. Immutable: each method returns a changed copy.
 *
 * <pre>{@code
 * GoldenPlans.of(bank).check(Paths.get("src/test/resources/sounds.golden.jsonl"));
 * }</pre>
 */
public final class GoldenPlans {
  private static final String RECORD_PROPERTY = "earshot.golden.record";
  private static final int MOST_SHOWN = 60;

  private final SoundBank bank;
  private final List<String> ids;
  private final Map<String, Double> params;

  private GoldenPlans(SoundBank bank, List<String> ids, Map<String, Double> params) {
    this.bank = bank;
    // A playlist or a scatterer has no plan of its own.
    this.ids =
        ids.stream()
            .filter(id -> !(Internals.bank(bank).find(id) instanceof Sound.Sequence))
            .collect(toImmutableList());
    this.params = params;
  }

  /** Covers every sound of the bank, each near, far, and to one side behind a wall. */
  public static GoldenPlans of(SoundBank bank) {
    return new GoldenPlans(bank, bank.ids(), Map.of());
  }

  /**
   * Covers only these sounds. A file holds one selection, so give each its own.
   *
   * @throws IllegalArgumentException if the bank lacks one
   */
  public GoldenPlans only(Collection<String> soundIds) {
    return new GoldenPlans(
        bank, soundIds.stream().map(id -> bank.recipe(id).id()).collect(toImmutableList()), params);
  }

  /**
   * Plans a parameter with this value, which the recorded file then keeps. A parameter that is not
   * given takes 1, 0.5 and 0.25 in turn.
   *
   * @throws IllegalArgumentException if the value is not a finite number within 10^12 of 0
   */
  public GoldenPlans param(String name, double value) {
    if (!Bounds.ANY.holds(value)) {
      throw new IllegalArgumentException(
          "The parameter " + Names.quote(name) + " cannot be " + value);
    }
    Map<String, Double> more = new TreeMap<>(params);
    more.put(name, value);
    return new GoldenPlans(bank, ids, more);
  }

  /**
   * Passes if the plans are those in the file. With the system property {@code
   * earshot.golden.record=true} it records them instead.
   *
   * @throws AssertionError saying what moved, or that the file is missing
   * @throws dev.earshot.LoadException if the file is damaged
   * @throws IllegalArgumentException if a sound cannot be planned
   */
  public void check(Path file) {
    if (Boolean.getBoolean(RECORD_PROPERTY)) {
      record(file);
      return;
    }
    String advice = "run the tests once with -D" + RECORD_PROPERTY + "=true";
    if (!Files.exists(file)) {
      throw new AssertionError(file + " does not exist; to record it, " + advice);
    }
    List<String> moved = differences(file);
    if (!moved.isEmpty()) {
      String shown = moved.stream().limit(MOST_SHOWN).collect(Collectors.joining("\n  "));
      String rest =
          moved.size() > MOST_SHOWN ? "\n  and " + (moved.size() - MOST_SHOWN) + " more" : "";
      throw new AssertionError(
          String.format(
              Locale.ROOT,
              "Plans have moved since %s was recorded:\n  %s%s\nIf that is meant, %s",
              file,
              shown,
              rest,
              advice));
    }
  }

  /**
   * What differs from the file, one line for people to read each; empty if nothing does.
   *
   * @throws dev.earshot.LoadException if the file cannot be read
   * @throws IllegalArgumentException if a sound cannot be planned
   */
  public List<String> differences(Path file) {
    GoldenFile recorded = GoldenFile.read(file);
    return GoldenDiff.between(recorded, GoldenFile.parse(text(recorded.params()), file));
  }

  /**
   * Writes the plans as they are now. The file is the same on every JDK and platform. Parameters
   * that it kept before stay, unless {@link #param} replaces them.
   *
   * @throws IllegalArgumentException if a sound cannot be planned
   * @throws dev.earshot.LoadException if a later release wrote the file
   * @throws java.io.UncheckedIOException if the file cannot be written
   */
  public void record(Path file) {
    GoldenFile.write(file, text(GoldenFile.keptParams(file)));
  }

  private byte[] text(Map<String, Double> kept) {
    Map<String, Double> values = new TreeMap<>(kept);
    values.putAll(params);
    Bank sounds = Internals.bank(bank);
    StringBuilder text = new StringBuilder(GoldenFile.header(values));
    for (String id : new TreeSet<>(ids)) {
      for (GoldenCase situation : GoldenCase.values()) {
        situation
            .plans(sounds, id, values)
            .forEach((name, plan) -> text.append(GoldenFile.line(id, name, plan)));
      }
    }
    return text.toString().getBytes(StandardCharsets.UTF_8);
  }
}
