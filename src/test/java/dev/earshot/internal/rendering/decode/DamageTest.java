package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DamageTest {
  private static final int ROUNDS = Integer.getInteger("earshot.mutations", 60);

  static Stream<String> oneOfEachKind() {
    return Stream.of(
        "wav_smpl_cue_loop.wav",
        "wav_adpcm_ima_stereo.wav",
        "wav_adpcm_ms_stereo.wav",
        "wav_rf64.wav",
        "aiff_odd_chunk.aiff",
        "aifc_fl32.aifc",
        "ogg_mono.ogg",
        "opus_named_ogg.ogg",
        "flac_id3_prefix.flac",
        "flac_in_ogg.oga",
        "mp3_mpeg25_8k.mp3",
        "mp3_mono.mp3");
  }

  /** The audio, or nothing if the file is refused with a cause. Any other failure is thrown. */
  private static Optional<Decoded> attempt(byte[] file) {
    try {
      return Optional.of(Decoded.of(file));
    } catch (IOException e) {
      assertThat(e.getMessage()).isNotBlank();
      return Optional.empty();
    }
  }

  @Test
  void everyTruncationOfAnOggFileLoadsOrFailsWithoutHanging() throws IOException {
    byte[] file = Decoded.bytes("ogg_mono.ogg");
    for (int length = 0; length < file.length; length++) {
      attempt(Arrays.copyOf(file, length))
          .ifPresent(audio -> assertThat(audio.warning()).contains("cut short"));
    }
  }

  @ParameterizedTest
  @MethodSource("oneOfEachKind")
  @ValueSource(strings = "ogg_many_pages.ogg")
  void aTruncationIsRefusedOrGivesTheTrueBeginningAndAWarning(String name) throws IOException {
    byte[] file = Decoded.bytes(name);
    Decoded whole = Decoded.of(file);
    for (int length = 0; length < file.length; length += length < 130 ? 1 : file.length / 41) {
      Decoded cut = attempt(Arrays.copyOf(file, length)).orElse(whole);
      assertThat(cut.distanceFrom(whole, 0)).as("cut at %d", length).isZero();
      assertThat(cut.frames() == whole.frames() || cut.warning() != null)
          .as("cut at %d", length)
          .isTrue();
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ogg_mono.ogg",
        "opus_named_ogg.ogg",
        "flac_id3_prefix.flac",
        "flac_in_ogg.oga",
        "mp3_mono.mp3"
      })
  void aChangedByteInChecksummedAudioNeverPassesInSilence(String name) throws IOException {
    Random random = new Random(name.hashCode());
    for (int round = 0; round < ROUNDS; round++) {
      byte[] file = Decoded.bytes(name);
      int at = file.length - 1 - random.nextInt(file.length / 2);
      file[at] = (byte) (file[at] ^ (1 + random.nextInt(255)));
      attempt(file).ifPresent(audio -> assertThat(audio.warning()).as("byte %d", at).isNotNull());
    }
  }

  @Test
  void anMp3FrameThatCannotBeDecodedIsSilentAndTheRestPlays() throws IOException {
    byte[] file = Decoded.bytes("mp3_48k_320.mp3");
    Decoded whole = Decoded.of(file);
    int tenthFrame = Decoded.indexOf(file, "Info") - 36 + 10 * 960;
    Arrays.fill(file, tenthFrame + 7, tenthFrame + 12, (byte) 0xFF);

    Decoded audio = Decoded.of(file);

    assertThat(audio.warning()).contains("frame at byte " + tenthFrame + " is damaged");
    assertThat(audio.frames()).isEqualTo(whole.frames());
    assertThat(audio.samples()[2 * 10_400]).isZero();
    assertThat(audio.samples())
        .endsWith(Arrays.copyOfRange(whole.samples(), 2 * 13_000, 2 * whole.frames()));
  }

  @Test
  void aMissingOggPageIsFoundThoughEveryChecksumHolds() throws IOException {
    List<ByteBuffer> pages = OggFiles.pages(Decoded.bytes("ogg_many_pages.ogg"));
    pages.remove(3);

    assertThatThrownBy(() -> Decoded.of(OggFiles.join(pages)))
        .hasMessageContaining("a page is missing");
  }

  @Test
  void aHeaderThatClaimsGigabytesGivesWhatTheFileHolds() throws IOException {
    byte[] wav = Decoded.bytes("wav_s16_mono.wav");
    wav[Decoded.indexOf(wav, "data") + 7] = (byte) 0xF0;
    byte[] flac = Decoded.bytes("flac_s8.flac");
    flac[22] = (byte) 0xFF;

    for (byte[] file : List.of(wav, flac)) {
      assertThat(Decoded.of(file).frames()).isEqualTo(2205);
      assertThat(Decoded.of(file).warning()).contains("holds 2205 of");
    }
  }

  @Test
  void aWavSizeThatLeavesAudioOutIsReported() throws IOException {
    byte[] wav = Decoded.bytes("wav_s16_mono.wav");
    wav[Decoded.indexOf(wav, "data") + 5] = 1;

    assertThat(Decoded.of(wav).warning()).contains("may be missing");
  }

  @Test
  void aClosedReaderRefusesToReadAndClosesAgainHarmlessly() throws IOException {
    PcmReader reader = AudioFiles.open(new ByteArrayInputStream(Decoded.bytes("ogg_mono.ogg")));
    reader.close();
    reader.close();

    assertThatThrownBy(() -> reader.read(new float[8], 8)).hasMessageContaining("closed");
  }
}
