package dev.earshot.internal.wire;

import dev.earshot.internal.text.Names;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;

/** Lays out one packet. What does not fit throws {@link IllegalArgumentException}. */
public final class PacketWriter {
  public static final int HEADER = 2;
  public static final int LONGEST_STRING = 0xFF;

  private static final int LONGEST_BODY = 0xFFFF;

  private final ByteArrayOutputStream body = new ByteArrayOutputStream();

  public PacketWriter(String command) {
    text(command + " ");
  }

  /** The bytes of a string that must fit behind a length byte. */
  public static byte[] utf8(String string) {
    byte[] bytes = string.getBytes(StandardCharsets.UTF_8);
    if (bytes.length > LONGEST_STRING) {
      throw new IllegalArgumentException(
          Names.quote(string) + " is longer than " + LONGEST_STRING + " bytes");
    }
    return bytes;
  }

  public static String nonEmpty(String name) {
    if (name.isEmpty()) {
      throw new IllegalArgumentException("the name is empty");
    }
    return name;
  }

  public static byte[] framed(byte[] body) {
    if (body.length > LONGEST_BODY) {
      throw new IllegalArgumentException(
          "a packet holds at most " + LONGEST_BODY + " bytes, not " + body.length);
    }
    byte[] packet = new byte[HEADER + body.length];
    packet[0] = (byte) (body.length >> 8);
    packet[1] = (byte) body.length;
    System.arraycopy(body, 0, packet, HEADER, body.length);
    return packet;
  }

  public PacketWriter put(Quantity quantity, int value) {
    body.write(quantity.check(value));
    return this;
  }

  public PacketWriter offset(int x, int y) {
    return put(Quantity.OFFSET, x).put(Quantity.OFFSET, y);
  }

  public PacketWriter tag(int tag) {
    for (int shift = 24; shift >= 0; shift -= 8) {
      body.write(tag >> shift);
    }
    return this;
  }

  public PacketWriter string(String string) {
    byte[] bytes = utf8(string);
    body.write(bytes.length);
    return bytes(bytes);
  }

  public PacketWriter text(String text) {
    return bytes(text.getBytes(StandardCharsets.UTF_8));
  }

  public PacketWriter bytes(byte[] bytes) {
    body.write(bytes, 0, bytes.length);
    return this;
  }

  public byte[] packet() {
    return framed(body.toByteArray());
  }
}
