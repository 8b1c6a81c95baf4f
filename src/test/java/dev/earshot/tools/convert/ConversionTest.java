package dev.earshot.tools.convert;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.earshot.internal.control.format.ManifestFile;
import dev.earshot.internal.control.format.ManifestFile.Listing;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.internal.rendering.decode.PcmReader;
import dev.earshot.tools.wav.WavWriter;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConversionTest implements Conversion.Observer {
  private static final Path REAL_FILES = Path.of("src/test/resources/audio-files");

  @TempDir Path root;
  private Path inbox;
  private Path out;
  private final List<String> warnings = new ArrayList<>();

  @BeforeEach
  void nameFolders() {
    inbox = root.resolve("inbox");
    out = root.resolve("sfx");
  }

  @Override
  public void converting(Path recording, int done, int total) {}

  @Override
  public void warn(String warning) {
    warnings.add(warning);
  }

  private static void assumeFfmpeg() {
    assumeTrue(
        Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
            .anyMatch(
                folder ->
                    new File(folder, "ffmpeg").canExecute()
                        || new File(folder, "ffmpeg.exe").canExecute()),
        "ffmpeg is not installed");
  }

  private List<Listing> convert() throws IOException {
    return new Conversion(inbox, this).into(out, List.of(), "ffmpeg");
  }

  private Path credited(String name) throws IOException {
    Files.createDirectories(inbox.resolve(name).getParent());
    Files.writeString(
        inbox.resolve("CREDITS.md"),
        "| " + name + " | <b>synthesis</b> | a \\| b | CC0 |\n",
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND);
    return inbox.resolve(name);
  }

  /** A quiet stereo burst of noise at 44.1 kHz, after 100 ms of faint hiss. */
  private Path shot(String name) throws IOException {
    Random random = new Random(name.hashCode());
    float[] samples = new float[2 * 13_230];
    for (int i = 0; i < samples.length; i++) {
      double level = i < 8820 ? 1e-4 : 0.1 * Math.exp((8820 - i) / 2000.0);
      samples[i] = (float) (level * random.nextGaussian());
    }
    try (WavWriter wav = new WavWriter(credited(name), 44_100, 2, false)) {
      wav.write(samples, samples.length);
    }
    return inbox.resolve(name);
  }

  private Map<Path, String> everyFile() throws IOException {
    Map<Path, String> files = new TreeMap<>();
    try (Stream<Path> paths = Files.walk(root)) {
      for (Path path : paths.toList()) {
        files.put(
            path,
            Files.isDirectory(path) ? "" : Files.readString(path, StandardCharsets.ISO_8859_1));
      }
    }
    return files;
  }

  private List<Listing> manifest() {
    return ManifestFile.read(Asset.of(out.resolve("manifest.json")), "manifest.json");
  }

  @Test
  void aTakeBecomesMonoVorbisAtTheSetPeakWithItsAttackAtOnce() throws IOException {
    assumeFfmpeg();
    shot("weapons/pistol_9mm_Heavy_TAIL_OUT_2.WAV");

    List<Listing> converted = convert();

    Path ogg = out.resolve("weapons/pistol_9mm_heavy_tail_out_02.ogg");
    AudioSummary audio = AudioSummary.of(ogg, bytes -> {});
    assertThat(List.of(audio.sampleRate(), audio.channels())).containsExactly(48_000, 1);
    assertThat(20 * Math.log10(audio.peak())).isBetween(-1.1, -1.0);
    assertThat(audio.frames()).isBetween(9600L, 9648L);
    try (PcmReader reader = AudioFiles.open(Files.newInputStream(ogg))) {
      float[] first = new float[48];
      assertThat(reader.read(first, 48)).isEqualTo(48);
      assertThat(IntStream.range(0, 48).mapToDouble(i -> Math.abs(first[i])).max().orElseThrow())
          .isGreaterThan(0.2);
    }
    assertThat(manifest()).isEqualTo(converted);
    assertThat(converted.get(0).id()).isEqualTo("pistol_9mm_heavy");
    assertThat(converted.get(0).credit().author()).isEqualTo("a | b");
    assertThat(out.resolve("CREDITS.md"))
        .content()
        .contains(
            "| weapons/pistol_9mm_heavy_tail_out_02.ogg | \\<b>synthesis\\</b> | a \\| b | CC0 |");
  }

  @Test
  void whatOnlyFfmpegReadsIsConvertedWhateverItsName() throws IOException {
    assumeFfmpeg();
    Files.copy(REAL_FILES.resolve("bad_aac.m4a"), credited("-i/-y $(x) 100%d 'a'.m4a"));
    Files.copy(REAL_FILES.resolve("ogg_5.1.ogg"), credited("beds/wide.ogg"));

    convert();

    assertThat(out.resolve("-i/-y $(x) 100%d 'a'_close_01.ogg")).isNotEmptyFile();
    assertThat(AudioSummary.of(out.resolve("beds/wide_close_01.ogg"), bytes -> {}).frames())
        .isCloseTo(24_000L, within(1024L));
  }

  @Test
  void convertingAgainChangesNothingAndKeepsTakesThatLeftTheInbox() throws IOException {
    assumeFfmpeg();
    Path first = shot("ui/click.wav");
    convert();
    Map<Path, String> before = everyFile();

    convert();
    assertThat(everyFile()).isEqualTo(before);

    Files.delete(first);
    shot("ui/tap.wav");
    convert();
    assertThat(manifest()).extracting(Listing::id).containsExactly("click", "tap");
    assertThat(warnings).singleElement().asString().contains("keeps 1 earlier");

    Files.delete(out.resolve("ui/click_close_01.ogg"));
    convert();
    assertThat(manifest()).extracting(Listing::id).containsExactly("tap");
  }

  @Test
  void aFailedRunNamesEveryBadFileAndChangesNothing() throws IOException {
    assumeFfmpeg();
    shot("ui/click.wav");
    convert();
    shot("ui/added.wav");
    Files.copy(REAL_FILES.resolve("bad_hole.ogg"), credited("ui/holed.ogg"));
    Files.writeString(credited("ui/text.wav"), "this is not a recording");
    try (WavWriter wav = new WavWriter(credited("ui/zero.wav"), 8000, 1, false)) {
      wav.write(new float[800], 800);
    }
    Map<Path, String> before = everyFile();

    assertThatThrownBy(this::convert)
        .hasMessageContainingAll(
            "holed.ogg: the Ogg data is damaged",
            "text.wav: ffmpeg failed",
            "zero.wav: it is silent");
    assertThat(everyFile()).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"CREDITS.md", "ui/click_close_01.ogg", "manifest.json"})
  void aFileOfTheUsersOwnIsNeverOverwritten(String name) throws IOException {
    assumeFfmpeg();
    shot("ui/click.wav");
    Files.createDirectories(out.resolve("ui"));
    Files.writeString(out.resolve(name), "{\"mine\": true}");
    Map<Path, String> before = everyFile();

    assertThatThrownBy(this::convert).hasMessageContaining(out.resolve(name).toString());
    assertThat(everyFile()).isEqualTo(before);
  }

  @Test
  void withoutFfmpegItSaysHowToGetIt() throws IOException {
    shot("ui/click.wav");

    assertThatThrownBy(
            () ->
                new Conversion(inbox, this).into(out, List.of(), root.resolve("absent").toString()))
        .hasMessageContainingAll("needs ffmpeg", "apt install ffmpeg", "ffmpeg.org");
    assertThat(out).doesNotExist();
  }

  @Test
  void everyMisplacedOrClashingNameIsReportedTogether() throws IOException {
    for (String name :
        List.of("loose.wav", "a/deep/x.wav", "a/hit.wav", "a/hit_close_01.wav", "b/hit_02.wav")) {
      shot(name);
    }
    Files.writeString(inbox.resolve("a/.DS_Store"), "");
    Files.writeString(inbox.resolve("a/hit.wav.asd"), "");

    assertThatThrownBy(this::convert)
        .hasMessageContainingAll(
            "loose.wav: a recording goes in a category",
            "deep: a category cannot hold folders",
            "is the same take as",
            "hit_02.wav: its id is also that of");
    assertThat(warnings).singleElement().asString().contains("hit.wav.asd: left out");
  }

  @Test
  void theOutputCannotLieInTheInbox() throws IOException {
    shot("ui/click.wav");
    out = inbox.resolve("converted");

    assertThatThrownBy(this::convert).hasMessageContaining("outside the inbox");
  }
}
