package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.spi.SeekableStream;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SeekTest {
  private static final class Counted extends SeekableStream {
    private final byte[] file;
    private int position;
    private int bytesRead;

    Counted(byte[] file) {
      this.file = file;
    }

    @Override
    public int read() {
      byte[] one = new byte[1];
      return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }

    @Override
    public int read(byte[] into, int offset, int length) {
      int count = Math.min(length, file.length - position);
      System.arraycopy(file, position, into, offset, count);
      position += count;
      bytesRead += count;
      return count == 0 ? -1 : count;
    }

    @Override
    public long length() {
      return file.length;
    }

    @Override
    public void seek(long target) {
      position = (int) target;
    }
  }

  static Stream<String> kinds() {
    return Stream.of("vorbis", "flac", "flac of varying blocks", "mp3");
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aLateSeekLeavesMostOfTheFileUnread(String kind) throws IOException {
    byte[] file = LongFiles.of(kind);
    long frames;
    try (PcmReader reader = AudioFiles.open(new Counted(file))) {
      frames = reader.skip(Long.MAX_VALUE);
    }
    Counted in = new Counted(file);
    try (PcmReader reader = AudioFiles.open(in)) {
      reader.skip(frames - 5000);

      assertThat(Decoded.rest(reader).frames()).isEqualTo(5000);
      assertThat(in.bytesRead).isLessThan(file.length / 2);
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void seeksGiveTheVerySamplesOfAFullDecode(String kind) throws IOException {
    byte[] file = LongFiles.of(kind);
    Decoded whole = Decoded.of(file);
    assertThat(whole.warning()).isNull();
    Random random = new Random(1);
    for (int round = 0; round < 12; round++) {
      InputStream in =
          round % 4 == 0 ? new BufferedInputStream(new Counted(file)) : new Counted(file);
      try (PcmReader reader = AudioFiles.open(in)) {
        float[] piece = new float[500 * reader.channels()];
        long at = 0;
        for (int seek = 0; seek < 3; seek++) {
          at += reader.skip(random.nextInt(whole.frames() / 3 - 500));
          int count = reader.read(piece, 500);
          for (int i = 0; i < count * reader.channels(); i++) {
            assertThat(piece[i]).isEqualTo(whole.samples()[(int) at * reader.channels() + i]);
          }
          at += count;
        }
        assertThat(at + reader.skip(whole.frames())).isEqualTo(whole.frames());
        assertThat(reader.warning()).isNull();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void aSeekCanBeCancelled(String kind) throws IOException {
    try (PcmReader reader = AudioFiles.open(new ByteArrayInputStream(LongFiles.of(kind)))) {
      assertThatThrownBy(() -> reader.skip(400_000, () -> true))
          .isInstanceOf(InterruptedIOException.class);
    }
  }
}
