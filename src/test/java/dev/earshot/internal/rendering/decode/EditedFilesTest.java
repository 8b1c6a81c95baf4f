package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as taggers, editors and joiners leave them. */
class EditedFilesTest {
  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }

  private static Decoded looped(String... comments) throws IOException {
    ByteBuffer block = ByteBuffer.allocate(204).putInt(0x040000C8).order(ByteOrder.LITTLE_ENDIAN);
    block.putInt(0).putInt(comments.length);
    Stream.of(comments).forEach(comment -> block.putInt(comment.length()).put(ascii(comment)));
    byte[] flac = Decoded.bytes("flac_s8.flac");
    int afterInfo = 42;
    block.put(0, (byte) (block.get(0) | (flac[4] & 0x80)));
    flac[4] = 0;
    return Decoded.of(
        Decoded.join(
            Arrays.copyOf(flac, afterInfo),
            block.array(),
            Arrays.copyOfRange(flac, afterInfo, flac.length)));
  }

  @ParameterizedTest
  @CsvSource({
    "LOOPSTART=100, LOOPLENGTH=500, 100, 600,",
    "loopend=700, LoopStart= 100, 100, 700,",
    "LOOP_START=0:00.02, LOOP_END=0:00.08, 441, 1764,",
    "LOOPSTART=100, TITLE=x, 100, 2205,",
    "LOOPSTART=100, LOOPEND=9000, 100, 2205, is shortened",
    "LOOPSTART=9000, LOOPLENGTH=10, -1, -1, is ignored",
    "LOOPSTART=500, LOOPEND=100, -1, -1, is ignored",
    "LOOPSTART=1.500, LOOPEND=2000, -1, -1, not a number of frames"
  })
  void loopTagsAreReadAsPeopleTypeThem(
      String first, String second, long start, long end, String warning) throws IOException {
    Decoded audio = looped(first, second);

    assertThat(List.of(audio.loopStart(), audio.loopEnd())).containsExactly(start, end);
    assertThat(String.valueOf(audio.warning())).contains(String.valueOf(warning));
  }

  @Test
  void anAiffSustainLoopIsItsLoop() throws IOException {
    ByteBuffer chunks = ByteBuffer.allocate(56);
    chunks.put(ascii("INST")).putInt(20).putLong(0).put(ascii("\0\1\0\1\0\2")).put(new byte[6]);
    chunks
        .put(ascii("MARK"))
        .putInt(20)
        .put(ascii("\0\2\0\1"))
        .putInt(100)
        .put(ascii("\2in\0\0\2"))
        .putInt(2000);

    Decoded audio = Decoded.of(Decoded.join(Decoded.bytes("aiff_s16.aiff"), chunks.array()));

    assertThat(List.of(audio.loopStart(), audio.loopEnd())).containsExactly(100L, 2000L);
  }

  @Test
  void anAiffDescriptionMayFollowItsAudio() throws IOException {
    byte[] file = Decoded.bytes("aiff_s16.aiff");
    int audio = Decoded.indexOf(file, "SSND");
    byte[] swapped =
        Decoded.join(
            Arrays.copyOf(file, 12),
            Arrays.copyOfRange(file, audio, file.length),
            Arrays.copyOfRange(file, 12, audio));

    assertThat(Decoded.of(swapped).samples()).isEqualTo(Decoded.of(file).samples());
  }

  @Test
  void anOddWavChunkMayLackItsPadding() throws IOException {
    byte[] file = Decoded.bytes("wav_s16_mono.wav");
    byte[] edited =
        Decoded.join(
            Arrays.copyOf(file, 12),
            ascii("note\3\0\0\0abc"),
            Arrays.copyOfRange(file, 12, file.length));

    assertThat(Decoded.of(edited).samples()).isEqualTo(Decoded.of(file).samples());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "wav_s16_mono.wav",
        "ogg_mono.ogg",
        "opus_named_ogg.ogg",
        "flac_streamed.flac",
        "flac_s8.flac",
        "mp3_mono.mp3"
      })
  void id3TagsAroundAnyFormatChangeNothing(String name) throws IOException {
    byte[] before = Arrays.copyOf(ascii("ID3\3\0\0\0\0\1\0"), 138);
    Decoded tagged =
        Decoded.of(
            Decoded.join(before, Decoded.bytes(name), Arrays.copyOf(ascii("TAGtitle"), 128)));

    assertThat(tagged.samples()).isEqualTo(Decoded.of(name).samples());
    assertThat(tagged.warning()).isNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"ogg_mono.ogg", "opus_named_ogg.ogg", "mp3_mono.mp3"})
  void filesJoinedEndToEndPlayWithNoGap(String name) throws IOException {
    Decoded one = Decoded.of(name);
    Decoded two = Decoded.of(Decoded.join(Decoded.bytes(name), Decoded.bytes(name)));

    assertThat(two.frames()).isEqualTo(2 * one.frames());
    assertThat(one.distanceFrom(two, one.frames())).isZero();
    assertThat(two.warning()).isNull();
  }

  @Test
  void joinedFilesOfDifferentRatesAreRefused() throws IOException {
    byte[] joined = Decoded.join(Decoded.bytes("ogg_mono.ogg"), Decoded.bytes("ogg_stereo.ogg"));

    assertThatThrownBy(() -> Decoded.of(joined))
        .hasMessageContainingAll("change of sample rate", "earshot convert");
  }

  @ParameterizedTest
  @CsvSource({"1000000, 0", "-100, 100"})
  void anOggStreamCutFromALongerOneKeepsItsPlace(long shift, int trimmed) throws IOException {
    Decoded whole = Decoded.of("ogg_many_pages.ogg");
    List<ByteBuffer> pages = OggFiles.pages(Decoded.bytes("ogg_many_pages.ogg"));
    pages.stream()
        .filter(page -> page.getLong(6) > 0)
        .forEach(page -> page.putLong(6, page.getLong(6) + shift));

    Decoded shifted = Decoded.of(OggFiles.join(pages));

    assertThat(shifted.frames()).isEqualTo(whole.frames() - trimmed);
    assertThat(shifted.distanceFrom(whole, trimmed)).isZero();
  }
}
