package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every file in the folder gets the answer that its table asks for. */
class RealFilesTest {
  record Row(List<String> cells) {
    String file() {
      return cells.get(0);
    }

    double number(int column) {
      return cells.get(column).equals("-") ? -1 : Double.parseDouble(cells.get(column));
    }

    @Override
    public String toString() {
      return file();
    }
  }

  /** Where the tone first rises through zero, if that is not the first frame. */
  private static final Map<String, Integer> FIRST_RISE =
      Map.of("mp3_no_header.mp3", 1105, "ogg_floor0.ogg", 22);

  private static Stream<Row> rows(String expectations) throws IOException {
    return Files.readAllLines(Decoded.FILES.resolve("expected.tsv")).stream()
        .map(line -> new Row(List.of(line.split("\t", -1))))
        .filter(row -> row.cells().get(9).matches(expectations));
  }

  static Stream<Row> playable() throws IOException {
    return rows("ok|rare");
  }

  static Stream<Row> damaged() throws IOException {
    return rows("damaged");
  }

  @ParameterizedTest
  @MethodSource("playable")
  void decodesToItsTonesWithTheExactLengthAndLoop(Row row) throws IOException {
    Decoded audio = Decoded.of(row.file());

    assertThat(audio.rate()).isEqualTo((int) row.number(1));
    assertThat(audio.channels()).isEqualTo((int) row.number(2));
    assertThat(audio.frames()).isEqualTo((int) row.number(3));
    assertThat(audio.peak()).isCloseTo(row.number(5), within(row.number(6)));
    assertThat(audio.loopStart()).isEqualTo((long) row.number(7));
    assertThat(audio.loopEnd()).isEqualTo((long) row.number(8));
    assertThat(audio.warning()).isNull();
    String[] tones = row.cells().get(4).split(",", -1);
    int start = FIRST_RISE.getOrDefault(row.file(), 0);
    for (int channel = 0; channel < tones.length; channel++) {
      assertThat(audio.likeness(channel, Double.parseDouble(tones[channel]), start))
          .as("channel %d", channel)
          .isGreaterThan(0.9);
    }
  }

  @Test
  void noFileMakesADecoderPrint() throws IOException {
    PrintStream out = System.out;
    PrintStream err = System.err;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    try (PrintStream capture = new PrintStream(printed, true, StandardCharsets.UTF_8)) {
      System.setOut(capture);
      System.setErr(capture);
      for (Row row : playable().toList()) {
        Decoded.of(row.file());
      }
    } finally {
      System.setOut(out);
      System.setErr(err);
    }

    assertThat(printed.toString(StandardCharsets.UTF_8)).isEmpty();
  }

  @ParameterizedTest
  @MethodSource("playable")
  void skippingLandsOnTheVeryFrame(Row row) throws IOException {
    Decoded whole = Decoded.of(row.file());
    for (long frames : new long[] {1, whole.frames() * 9L / 10, whole.frames(), Long.MAX_VALUE}) {
      try (PcmReader reader =
          AudioFiles.open(Files.newInputStream(Decoded.FILES.resolve(row.file())))) {
        long skipped = reader.skip(frames);
        Decoded rest = Decoded.rest(reader);

        assertThat(skipped).isEqualTo(Math.min(frames, whole.frames()));
        assertThat(rest.frames()).isEqualTo(whole.frames() - skipped);
        assertThat(rest.distanceFrom(whole, skipped)).isLessThan(1e-4);
        assertThat(rest.loopEnd()).isEqualTo(whole.loopEnd());
        assertThat(rest.warning()).isNull();
      }
    }
  }

  @ParameterizedTest
  @MethodSource("playable")
  void aStreamThatTricklesGivesTheSameAudio(Row row) throws IOException {
    InputStream trickle =
        new ByteArrayInputStream(Decoded.bytes(row.file())) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, 7));
          }
        };
    try (PcmReader reader = AudioFiles.open(trickle)) {
      assertThat(Arrays.mismatch(Decoded.rest(reader).samples(), Decoded.of(row.file()).samples()))
          .isEqualTo(-1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"wav_s24_plain", "wav_f32_plain", "wav_f32_ext", "wav_s32_plain"})
  void twentyFourBitFloatAndExtensibleWavFilesHoldTheSameAudio(String name) throws IOException {
    assertThat(Decoded.of(name + ".wav").distanceFrom(Decoded.of("aiff_s32.aiff"), 0))
        .isLessThan(1e-6);
  }

  @ParameterizedTest
  @ValueSource(strings = {"wav_odd_before_fmt", "wav_junk_bext_list", "wav_s24in32_ext"})
  void oddChunksAndPaddedSamplesChangeNothing(String name) throws IOException {
    assertThat(Decoded.of(name + ".wav").distanceFrom(Decoded.of("wav_s16_mono.wav"), 0))
        .isLessThan(1e-4);
  }

  @ParameterizedTest
  @MethodSource("damaged")
  void aCutFileLoadsWithAWarningAndAHoledOneIsRefused(Row row) throws IOException {
    if (row.file().contains("hole")) {
      assertThatThrownBy(() -> Decoded.of(row.file()))
          .isInstanceOf(IOException.class)
          .hasMessageContaining("damaged near byte");
    } else {
      assertThat(Decoded.of(row.file()).warning()).contains("cut short");
    }
  }

  @ParameterizedTest
  @CsvSource({
    "bad_empty.wav, is empty",
    "bad_lfs_pointer.ogg, Git LFS pointer",
    "bad_no_data.wav, no data chunk",
    "bad_aac.m4a, AAC.*earshot convert",
    "bad_cut_header.wav, ends inside",
    "bad_cut_header.aiff, ends inside",
    "bad_cut_header.ogg, ends inside",
    "bad_cut_header.mp3, ends inside",
    "bad_cut_header.opus, ends inside",
    "expected.tsv, is not WAV"
  })
  void isRefusedWithItsCauseAndItsStreamClosed(String file, String cause) throws IOException {
    AtomicBoolean closed = new AtomicBoolean();
    InputStream in =
        new ByteArrayInputStream(Decoded.bytes(file)) {
          @Override
          public void close() {
            closed.set(true);
          }
        };

    assertThatThrownBy(() -> AudioFiles.open(in))
        .isInstanceOf(IOException.class)
        .hasMessageFindingMatch(cause);
    assertThat(closed).isTrue();
  }
}
