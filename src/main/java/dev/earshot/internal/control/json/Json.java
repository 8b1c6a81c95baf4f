package dev.earshot.internal.control.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Writes JSON that is the same on every JDK and platform. Jackson binds records, maps and lists. A
 * constant is written as its keyword; a record's component is left out if it is null or not finite.
 */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  /** Writes tokens itself, and so does without the time that Jackson's binding takes to start. */
  public interface Tokens {
    void writeTo(JsonGenerator out) throws IOException;
  }

  private Json() {}

  /** One line. */
  public static String write(Object value) {
    return stream(out -> Binding.MAPPER.writeValue(out, value));
  }

  /** A whole file, with its last line break. */
  public static String write(Object value, Layout layout) {
    return stream(out -> Binding.MAPPER.writeValue(out.setPrettyPrinter(layout), value)) + "\n";
  }

  /** One object to write, with the fields of each part in turn; a null part has none. */
  public static Object joined(@Nullable Object... parts) {
    ObjectNode all = Binding.MAPPER.createObjectNode();
    for (Object part : parts) {
      if (part != null) {
        all.setAll(Binding.MAPPER.<ObjectNode>valueToTree(part));
      }
    }
    return all;
  }

  /** Text that is JSON already, to be written as it is. */
  public static Object raw(String json) {
    return new RawValue(json);
  }

  public static String stream(Tokens tokens) {
    StringWriter text = new StringWriter();
    try (JsonGenerator out = new ShortNumbers(FACTORY.createGenerator(text))) {
      tokens.writeTo(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** The shortest digits that round-trip, laid out as JavaScript does. */
  public static String number(double value) {
    // Jackson's own algorithm, because Double.toString changed in JDK 19.
    BigDecimal digits = new BigDecimal(NumberOutput.toString(value, true)).stripTrailingZeros();
    double size = Math.abs(value);
    return size == 0 || (size >= 1e-6 && size < 1e21)
        ? digits.toPlainString()
        : digits.toString().replace('E', 'e');
  }

  private static final class ShortNumbers extends JsonGeneratorDelegate {
    ShortNumbers(JsonGenerator out) {
      super(out);
    }

    @Override
    public void writeNumber(double value) throws IOException {
      if (Double.isFinite(value)) {
        writeNumber(number(value));
      } else {
        writeNull();
      }
    }
  }
}
