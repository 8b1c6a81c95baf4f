package dev.earshot.tools.room;

import dev.earshot.Internals;
import dev.earshot.Play;
import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.control.json.Problems;
import dev.earshot.internal.control.json.TreeParser;
import dev.earshot.internal.planning.bank.Bank;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Rule;
import dev.earshot.internal.planning.bank.Sound;
import dev.earshot.internal.planning.plan.PlayOptions;
import dev.earshot.internal.text.Names;
import dev.earshot.tools.scene.PlayFields;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the page asks to hear, and how.
 *
 * @param on the sound on which a snapshot or a bus is heard
 * @param options a sound's own. For all else, the parameters in them are the engine's
 * @param args an event's
 * @param weight a snapshot's
 */
record AuditionRequest(
    Item item,
    @Nullable String on,
    PlayOptions options,
    Map<String, Object> args,
    double weight,
    long seed,
    @Nullable String mix) {
  private static final List<String> FIELDS =
      List.of(("type id on args weight seed mix " + PlayFields.NAMES).split(" ", -1));

  static AuditionRequest read(byte[] json, Bank bank) {
    Problems problems = new Problems("request");
    Fields fields = TreeParser.parse(json, problems).fields(FIELDS);
    Item.Type type = fields.get("type").keyword(Item.Type.SOUND);
    String id = fields.required("id").reference(Names.keyword(type), type.ids(bank));
    AuditionRequest request =
        new AuditionRequest(
            new Item(type, String.valueOf(id)),
            fields.get("on").reference("sound", Item.Type.SOUND.ids(bank)),
            PlayFields.read(fields, PlayOptions.DEFAULT),
            arguments(fields.get("args")),
            fields.get("weight").number(Bounds.SHARE, 1),
            fields.get("seed").whole(PlayFields.SEED, 1),
            fields.get("mix").text());
    problems.throwIfAny();
    if (id == null) {
      throw new Rejection(400, "The request names nothing to hear.");
    }
    return request;
  }

  private static Map<String, Object> arguments(Node object) {
    Map<String, Object> args = new LinkedHashMap<>();
    for (Node arg : object.members()) {
      if (arg.isNumber()) {
        args.put(arg.key(), arg.number(Bounds.ANY, 0));
      } else if (arg.isBoolean()) {
        args.put(arg.key(), arg.flag(false));
      } else {
        Optional.ofNullable(arg.text()).ifPresent(text -> args.put(arg.key(), text));
      }
    }
    return args;
  }

  String id() {
    return item.id();
  }

  Play play() {
    return Internals.play(options);
  }

  /** The rule that answers an event. */
  Optional<Rule> rule(Bank bank) {
    return bank.events().getOrDefault(id(), List.of()).stream()
        .filter(rule -> rule.matches(args))
        .findFirst();
  }

  /**
   * Where the sound {@link #on} has to play for the item to be heard; null for its own bus. A
   * snapshot that would pass it by takes it onto the first bus that it changes.
   */
  @Nullable String detour(Bank bank) {
    if (item.type() == Item.Type.BUS) {
      return id();
    }
    Set<String> changed = bank.snapshots().getOrDefault(id(), Map.of()).keySet();
    Sound sound = bank.find(on);
    return sound == null || Families.reaches(sound, changed, bank)
        ? null
        : changed.stream().findFirst().orElse(null);
  }
}
