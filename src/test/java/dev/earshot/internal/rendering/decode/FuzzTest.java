package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Whatever is done to a file, seeking and reading give finite audio or a cause. For a longer run,
 * raise the system property {@code earshot.mutations}.
 */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzTest {
  private static final int ROUNDS = Integer.getInteger("earshot.mutations", 60);
  private static final int READ_FRAMES = 12_000;

  static Stream<Path> files() {
    return Stream.concat(
        Stream.concat(
                DamageTest.oneOfEachKind(),
                Stream.of(
                    "ogg_floor0.ogg",
                    "ogg_5.1.ogg",
                    "ogg_ffmpeg.ogg",
                    "ogg_short.ogg",
                    "flac_escape_codes.flac",
                    "flac_large_residual.flac",
                    "flac_s24_96k.flac",
                    "wav_s24in32_plain.wav"))
            .map(Decoded.FILES::resolve),
        Stream.of("ogg_clicks.ogg", "mp3_mpeg1_every_tool.mp3", "mp3_mpeg2_every_tool.mp3")
            .map(OtherDecodersTest.FILES::resolve));
  }

  @ParameterizedTest
  @MethodSource("files")
  void aShortFile(Path path) throws IOException {
    fuzz(Files.readAllBytes(path), ROUNDS, 4000);
  }

  @ParameterizedTest
  @MethodSource("dev.earshot.internal.rendering.decode.SeekTest#kinds")
  void aFileThatSeeksLeapThrough(String kind) throws IOException {
    fuzz(LongFiles.of(kind), ROUNDS / 4, 2_000_000);
  }

  private static void fuzz(byte[] file, int rounds, int longestSeek) {
    Random random = new Random(file.length);
    boolean ogg = file[0] == 'O';
    for (int round = 0; round < rounds; round++) {
      byte[] changed =
          ogg && round % 4 > 0 ? underGoodChecksums(file, random) : changed(file, random);
      try {
        play(changed, random.nextInt(2) * random.nextInt(longestSeek));
      } catch (IOException e) {
        assertThat(e.getMessage()).isNotBlank();
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError("round " + round, e);
      }
    }
  }

  private static void play(byte[] file, int seek) throws IOException {
    try (PcmReader reader = AudioFiles.open(new ByteArrayInputStream(file))) {
      assertThat(reader.skip(seek)).isBetween(0L, (long) seek);
      float[] piece = new float[1000 * reader.channels()];
      float peak = 0;
      for (int frames = 0, got = 1; got > 0 && frames < READ_FRAMES; frames += got) {
        got = reader.read(piece, 1000);
        for (float sample : piece) {
          peak = Math.max(peak, Math.abs(sample));
        }
      }
      assertThat(peak).isFinite();
      assertThat(reader.skip(Long.MAX_VALUE)).isNotNegative();
    }
  }

  private static byte[] changed(byte[] file, Random random) {
    byte[] copy = file.clone();
    if (random.nextInt(4) > 0) {
      overwrite(copy, 0, random);
      return copy;
    }
    // A stretch is dropped or repeated.
    int cut = random.nextInt(file.length);
    int resumed = Math.max(0, Math.min(file.length, cut + random.nextInt(-2000, 2000)));
    return Decoded.join(Arrays.copyOf(file, cut), Arrays.copyOfRange(file, resumed, file.length));
  }

  private static byte[] underGoodChecksums(byte[] file, Random random) {
    List<ByteBuffer> pages = OggFiles.pages(file);
    ByteBuffer page = pages.get(random.nextBoolean() ? 1 : random.nextInt(pages.size()));
    byte[] bytes = new byte[page.limit()];
    page.get(0, bytes);
    overwrite(bytes, random.nextInt(4) == 0 ? 0 : 27 + (bytes[26] & 0xFF), random);
    page.put(0, bytes);
    return OggFiles.join(pages);
  }

  /** Headers lie at the start and, in a Vorbis setup, at the end, so those are hit most. */
  private static void overwrite(byte[] bytes, int from, Random random) {
    int size = bytes.length - from;
    for (int left = 1 << random.nextInt(4); left > 0; left--) {
      int offset = random.nextInt(random.nextBoolean() ? size : Math.min(size, 150));
      int at = random.nextBoolean() ? from + offset : bytes.length - 1 - offset;
      switch (random.nextInt(4)) {
        case 0 -> bytes[at] = (byte) random.nextInt();
        case 1 ->
            Arrays.fill(
                bytes,
                at,
                Math.min(bytes.length, at + 1 + random.nextInt(8)),
                (byte) -random.nextInt(2));
        default -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
      }
    }
  }
}
