package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LongFilesTest {
  /** A head, and then a body over and over without end. */
  private static InputStream endless(byte[] head, byte[] body) {
    return new InputStream() {
      private ByteArrayInputStream part = new ByteArrayInputStream(head);

      private ByteArrayInputStream part() {
        if (part.available() == 0) {
          part = new ByteArrayInputStream(body);
        }
        return part;
      }

      @Override
      public int read() {
        return part().read();
      }

      @Override
      public int read(byte[] into, int offset, int length) {
        return part().read(into, offset, length);
      }

      @Override
      public int available() {
        return part().available();
      }

      @Override
      public long skip(long count) {
        return part().skip(count);
      }
    };
  }

  @ParameterizedTest
  @ValueSource(strings = {"ogg_mono.ogg", "opus_named_ogg.ogg", "mp3_mono.mp3", "flac_in_ogg.oga"})
  void aFileWithNoEndIsReadOnlyAsFarAsAsked(String name) throws IOException {
    byte[] file = Decoded.bytes(name);
    Decoded once = Decoded.of(file);
    try (PcmReader reader = AudioFiles.open(endless(file, file))) {
      long target = 40L * once.frames() + 5000;
      float[] sample = new float[1];

      assertThat(reader.skip(target)).isEqualTo(target);
      assertThat(reader.read(sample, 1)).isOne();
      assertThat(sample[0]).isCloseTo(once.samples()[5000], within(1e-4f));
      assertThat(reader.bytesRead()).isLessThanOrEqualTo(41L * file.length);
    }
  }

  @Test
  void aWavFileMayPassFourGigabytes() throws IOException {
    byte[] file = Decoded.bytes("wav_streamed_ffffffff.wav");
    byte[] head = Arrays.copyOf(file, Decoded.indexOf(file, "data") + 8);
    try (PcmReader reader = AudioFiles.open(endless(head, new byte[1 << 22]))) {
      assertThat(reader.skip(3L << 30)).isEqualTo(3L << 30);
      assertThat(reader.read(new float[1], 1)).isOne();
    }
  }
}
