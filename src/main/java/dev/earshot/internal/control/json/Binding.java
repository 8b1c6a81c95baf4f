package dev.earshot.internal.control.json;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import dev.earshot.internal.text.Names;
import java.io.IOException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** How Jackson binds values. It is slow to start, so loading a bank and playing never use it. */
public final class Binding {
  /** Leaves out a component that is null, or a number that is not finite. */
  public static final JsonInclude.Value WRITTEN =
      JsonInclude.Value.empty().withValueFilter(Unwritten.class);

  static final ObjectMapper MAPPER =
      builder()
          .addModule(writeAs(new SimpleModule(), Enum.class, Names::keyword))
          .defaultPropertyInclusion(WRITTEN)
          .build();

  /** Jackson leaves out what this equals. */
  private static final class Unwritten {
    @Override
    public boolean equals(@Nullable Object value) {
      return value == null || (value instanceof Double number && !Double.isFinite(number));
    }

    @Override
    public int hashCode() {
      return 0;
    }
  }

  private record Probe() {}

  private Binding() {}

  /** Binds records on Android too, where the dexer has made plain classes of them. */
  public static JsonMapper.Builder builder() {
    boolean real = Probe.class.getSuperclass().getName().equals("java.lang.Record");
    return real
        ? JsonMapper.builder()
        : JsonMapper.builder().visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY);
  }

  /** Has the module write a stand-in for each value of a type. */
  public static <T> SimpleModule writeAs(
      SimpleModule module, Class<T> type, Function<T, Object> standIn) {
    return module.addSerializer(
        type,
        new JsonSerializer<T>() {
          @Override
          public void serialize(T value, JsonGenerator out, SerializerProvider provider)
              throws IOException {
            provider.defaultSerializeValue(standIn.apply(value), out);
          }
        });
  }
}
