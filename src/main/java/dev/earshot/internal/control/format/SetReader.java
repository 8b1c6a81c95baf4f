package dev.earshot.internal.control.format;

import static dev.earshot.internal.platform.Backports.toImmutableList;

import dev.earshot.internal.control.json.Fields;
import dev.earshot.internal.control.json.Node;
import dev.earshot.internal.planning.bank.BankLimits;
import dev.earshot.internal.planning.bank.Bounds;
import dev.earshot.internal.planning.bank.Range;
import dev.earshot.internal.planning.bank.SoundSet;
import java.util.Collections;
import java.util.List;

/** Reads sets. Their variants are checked once the whole bank is known. */
final class SetReader {
  private static final Shape SET =
      new Shape(Shape.ENTRY + "variants weights rate repeat play " + Shape.LIMITS);

  private enum Playing {
    ONE,
    ALL
  }

  private SetReader() {}

  static SoundSet set(Node node, Definitions definitions) {
    Fields fields = SET.of(node);
    List<String> variants =
        fields.required("variants").items(1, BankLimits.LAYERS, "variants").stream()
            .map(Node::name)
            .collect(toImmutableList());
    Range rate = new RangeReader().range(fields.get("rate"), Bounds.RATE, Range.ONE);
    if (rate instanceof Range.Live) {
      fields.get("rate").error("a set's rate is a number or [min, max]");
    }
    double only = rate instanceof Range.Fixed fixed ? fixed.value() : 1;
    return new SoundSet(
        definitions.entry(fields),
        variants,
        weights(fields.get("weights"), variants.size()),
        rate instanceof Range.Between between ? between.min() : only,
        rate instanceof Range.Between between ? between.max() : only,
        fields.get("repeat").flag(false),
        fields.get("play").keyword(Playing.ONE) == Playing.ALL);
  }

  private static List<Double> weights(Node node, int variants) {
    List<Double> weights =
        node.items().stream()
            .map(w -> w.written("a number").number(Bounds.POSITIVE, 1))
            .collect(toImmutableList());
    if (!node.isArray()) {
      return Collections.nCopies(variants, 1.0);
    }
    if (weights.size() != variants) {
      node.error("has " + weights.size() + " weights for " + variants + " variants");
    } else if (weights.stream().allMatch(weight -> weight == 0)) {
      node.error("needs a weight above 0");
    }
    return weights;
  }
}
