package dev.earshot.score;

import dev.earshot.internal.planning.bank.Operand;
import dev.earshot.internal.text.Names;
import dev.earshot.internal.text.Warnings;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Gives a rule's operands their values for one event. A missing argument is reported once. */
record EventArguments(String event, Map<String, ?> values, Warnings warnings) {
  @Nullable Double number(Operand<Double> operand) {
    Object value = valueOf(operand);
    if (value instanceof Number number) {
      return number.doubleValue();
    }
    if (value instanceof Boolean flag) {
      return flag ? 1.0 : 0.0;
    }
    reportMissing("a number", operand);
    return operand.written();
  }

  @Nullable Object object(Operand<String> operand) {
    Object value = valueOf(operand);
    if (value == null) {
      reportMissing("an object", operand);
    }
    return value;
  }

  /** Empty if the event lacks it, which is no mistake. */
  String text(Operand<String> operand) {
    return Objects.toString(valueOf(operand), "");
  }

  private @Nullable Object valueOf(Operand<?> operand) {
    return operand.argument() == null ? operand.written() : values.get(operand.argument());
  }

  private void reportMissing(String kind, Operand<?> operand) {
    String name = operand.argument();
    if (name != null) {
      warnings.once(
          "event argument",
          "The event " + Names.quote(event) + " needs " + kind + " for " + Names.quote(name));
    }
  }
}
