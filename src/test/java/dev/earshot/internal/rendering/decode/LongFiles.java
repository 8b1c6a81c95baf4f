package dev.earshot.internal.rendering.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Makes files long enough that a seek leaps through them. */
final class LongFiles {
  private LongFiles() {}

  static byte[] of(String kind) throws IOException {
    return switch (kind) {
      case "vorbis" -> ogg();
      case "flac" -> flac(false);
      case "flac of varying blocks" -> flac(true);
      case "mp3" -> mp3();
      default -> throw new IllegalArgumentException(kind);
    };
  }

  /** One page from the middle of a steady tone, over and over. */
  private static byte[] ogg() throws IOException {
    List<ByteBuffer> own = OggFiles.pages(Decoded.bytes("ogg_many_pages.ogg"));
    int middle = own.size() / 2;
    long step = own.get(middle).getLong(6) - own.get(middle - 1).getLong(6);
    int copies = (1 << 20) / own.get(middle).limit();
    List<ByteBuffer> pages = new ArrayList<>();
    for (int i = 0; i < own.size() + copies; i++) {
      int repeats = Math.max(0, Math.min(copies, i - middle));
      ByteBuffer page =
          ByteBuffer.wrap(own.get(i - repeats).array().clone()).order(ByteOrder.LITTLE_ENDIAN);
      pages.add(page.putLong(6, page.getLong(6) + repeats * step).putInt(18, i));
    }
    return OggFiles.join(pages);
  }

  /** Frames of 16-bit mono noise, stored as they are. */
  private static byte[] flac(boolean varying) {
    Random random = new Random(1);
    ByteBuffer file = ByteBuffer.allocate(1 << 20);
    for (int count = 0, first = 0; file.remaining() > 2048; count++) {
      int frames = varying ? 700 + random.nextInt(300) : 1000;
      int start = file.position();
      file.putChar(varying ? '\ufff9' : '\ufff8').put((byte) 0x79).put((byte) 0x08);
      putNumber(file, varying ? first : count);
      file.putChar((char) (frames - 1));
      file.put((byte) checksum(file, start, 8, 0x07)).put((byte) 2);
      random.ints(frames).forEach(sample -> file.putShort((short) sample));
      file.putChar((char) checksum(file, start, 16, 0x8005));
      first += frames;
    }
    return Arrays.copyOf(file.array(), file.position());
  }

  /** FLAC writes a number as UTF-8 would, though surrogates too. */
  private static void putNumber(ByteBuffer file, int number) {
    if (number >= 0x800 && number < 0x10000) {
      file.put((byte) (0xE0 | (number >> 12)))
          .put((byte) (0x80 | ((number >> 6) & 63)))
          .put((byte) (0x80 | (number & 63)));
    } else {
      file.put(Character.toString(number).getBytes(StandardCharsets.UTF_8));
    }
  }

  private static int checksum(ByteBuffer file, int start, int bits, int polynomial) {
    int sum = 0;
    for (int at = start; at < file.position(); at++) {
      sum ^= (file.get(at) & 0xFF) << (bits - 8);
      for (int i = 0; i < 8; i++) {
        sum = (sum << 1) ^ (((sum >> (bits - 1)) & 1) * polynomial);
      }
    }
    return sum;
  }

  /** The frames of a constant bit rate over and over, under a summary that counts them all. */
  private static byte[] mp3() throws IOException {
    byte[] own = Decoded.bytes("mp3_48k_320.mp3");
    int frameBytes = 960;
    int info = Decoded.indexOf(own, "Info");
    int summary = info - 36;
    int body = own.length - summary - frameBytes;
    int copies = 50;
    ByteBuffer file = ByteBuffer.allocate(own.length + (copies - 1) * body).put(own);
    while (file.hasRemaining()) {
      file.put(own, own.length - body, body);
    }
    file.putInt(info + 8, copies * body / frameBytes).putInt(info + 12, file.limit() - summary);
    int checksum = info + 152;
    return file.putChar(checksum, '\0').array();
  }
}
