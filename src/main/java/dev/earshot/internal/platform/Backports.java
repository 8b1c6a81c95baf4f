package dev.earshot.internal.platform;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Methods of Java 17 that Android API 26 lacks. Each behaves as the one that it names. */
public final class Backports {
  private Backports() {}

  /** {@code Stream.toList}. */
  public static <T> Collector<T, ?, List<T>> toImmutableList() {
    return Collectors.collectingAndThen(Collectors.<T>toList(), Collections::unmodifiableList);
  }

  /** {@code Stream.ofNullable}. */
  public static <T> Stream<T> streamOfNullable(@Nullable T value) {
    return value == null ? Stream.empty() : Stream.of(value);
  }

  /** {@code String.strip}. */
  public static String strip(String text) {
    int start = 0;
    int end = text.length();
    while (start < end && Character.isWhitespace(text.charAt(start))) {
      start++;
    }
    while (start < end && Character.isWhitespace(text.charAt(end - 1))) {
      end--;
    }
    return text.substring(start, end);
  }

  /** {@code String.lines}. */
  public static Stream<String> lines(String text) {
    return new BufferedReader(new StringReader(text)).lines();
  }

  /** {@code ByteBuffer.position}, which Android has only on {@link Buffer}. */
  public static ByteBuffer position(ByteBuffer bytes, int position) {
    ((Buffer) bytes).position(position);
    return bytes;
  }

  /** {@code ByteBuffer.slice}. */
  public static ByteBuffer slice(ByteBuffer bytes, int index, int length) {
    if (index < 0 || length < 0 || length > bytes.limit() - index) {
      throw new IndexOutOfBoundsException(length + " bytes at " + index + " of " + bytes.limit());
    }
    ByteBuffer view = bytes.duplicate();
    ((Buffer) view).limit(index + length).position(index);
    return view.slice();
  }

  /** {@code InputStream.readNBytes}. */
  public static byte[] readNBytes(InputStream in, int most) throws IOException {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    byte[] part = new byte[Math.min(most, 8192)];
    while (all.size() < most) {
      int count = in.read(part, 0, Math.min(part.length, most - all.size()));
      if (count < 0) {
        break;
      }
      all.write(part, 0, count);
    }
    return all.toByteArray();
  }

  /** {@code HexFormat.formatHex}. */
  public static String hex(byte[] bytes) {
    StringBuilder text = new StringBuilder();
    for (byte each : bytes) {
      text.append(Character.forDigit((each >> 4) & 15, 16));
      text.append(Character.forDigit(each & 15, 16));
    }
    return text.toString();
  }
}
