package dev.earshot.internal.control.json;

import com.fasterxml.jackson.annotation.JsonInclude;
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
      JsonMapper.builder()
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

  private Binding() {}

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
