package dev.earshot.internal.rendering.decode;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Beside each file is what oggdec or ffmpeg made of it, in 16 bits. The clicks force short blocks.
 * The "every tool" files are random spectra that use each Huffman table, block type and stereo
 * mode.
 */
class OtherDecodersTest {
  static final Path FILES = Path.of("src/test/resources/decoded");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ogg_clicks.ogg",
        "mp3_clicks.mp3",
        "mp3_mpeg1_every_tool.mp3",
        "mp3_mpeg2_every_tool.mp3"
      })
  void everySampleAgreesToWithinRounding(String name) throws IOException {
    Decoded ours = Decoded.of(Files.readAllBytes(FILES.resolve(name)));
    Decoded theirs =
        Decoded.of(Files.readAllBytes(FILES.resolve(name.replaceAll("\\..*", ".flac"))));

    assertThat(ours.frames()).isEqualTo(theirs.frames());
    assertThat(ours.distanceFrom(theirs, 0)).isLessThan(0.55 / 32768);
    assertThat(ours.warning()).isNull();
  }
}
