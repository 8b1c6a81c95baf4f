package dev.earshot.internal.control.json;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.core.io.NumberOutput;
import dev.earshot.internal.text.Names;
import java.math.BigDecimal;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes one line of JSON that is the same on every JDK and platform. A null field is left out. */
public final class JsonWriter {
  private final StringBuilder out = new StringBuilder();
  private boolean needsComma;

  /** The shortest digits that round-trip, laid out as JavaScript does. */
  public static String number(double value) {
    // Jackson's own algorithm, because Double.toString changed in JDK 19.
    BigDecimal digits = new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros();
    double size = Math.abs(value);
    return size == 0 || (size >= 1e-6 && size < 1e21)
        ? digits.toPlainString()
        : digits.toString().replace('E', 'e');
  }

  private JsonWriter token(String text, boolean endsValue) {
    out.append(needsComma ? "," : "").append(text);
    needsComma = endsValue;
    return this;
  }

  private JsonWriter close(char bracket) {
    out.append(bracket);
    needsComma = true;
    return this;
  }

  private static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  public JsonWriter beginObject() {
    return token("{", false);
  }

  public JsonWriter endObject() {
    return close('}');
  }

  public JsonWriter key(String name) {
    return token(quoted(name) + ':', false);
  }

  public JsonWriter value(String text) {
    return token(quoted(text), true);
  }

  /** JSON has no word for a number that is not finite, so that is written as null. */
  public JsonWriter value(double number) {
    return token(Double.isFinite(number) ? number(number) : "null", true);
  }

  public JsonWriter value(boolean flag) {
    return token(String.valueOf(flag), true);
  }

  public JsonWriter field(String name, @Nullable String text) {
    return text == null ? this : key(name).value(text);
  }

  public JsonWriter field(String name, @Nullable Enum<?> keyword) {
    return keyword == null ? this : key(name).value(Names.keyword(keyword));
  }

  public JsonWriter field(String name, @Nullable Double number) {
    return number == null ? this : key(name).value(number);
  }

  /** A number that is not finite is left out. */
  public JsonWriter field(String name, double number) {
    return Double.isFinite(number) ? key(name).value(number) : this;
  }

  public JsonWriter field(String name, boolean flag) {
    return key(name).value(flag);
  }

  public <T> JsonWriter array(String name, Iterable<T> items, Consumer<T> writer) {
    key(name).token("[", false);
    items.forEach(writer);
    return close(']');
  }

  @Override
  public String toString() {
    return out.toString();
  }
}
