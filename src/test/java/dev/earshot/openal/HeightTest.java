package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.DistanceMode;
import dev.earshot.OfflineOutput;
import dev.earshot.Play;
import dev.earshot.SoundBank;
import dev.earshot.space.LevelBuilder;
import dev.earshot.space.Portal;
import dev.earshot.space.Room;
import dev.earshot.support.Clip;
import dev.earshot.tools.scene.Rendering;
import dev.earshot.tools.scene.Scene;
import dev.earshot.tools.scene.ScenePlayer;
import dev.earshot.tools.scene.SceneReader;
import dev.earshot.tools.scene.SceneRun;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Above and below, as OpenAL Soft renders them. */
class HeightTest {
  private static final int FRAMES = 12_000;

  private static Play from(double bearing, double elevation) {
    return Play.at(
        new Vector3f(0, 0, -5)
            .rotateX((float) Math.toRadians(elevation))
            .rotateY((float) Math.toRadians(-bearing)));
  }

  private static Clip onHeadphones(double bearing, double elevation) {
    return Clip.ofInterleaved(
        SpeakersTest.render(Speakers.HEADPHONES, "hiss", from(bearing, elevation)));
  }

  private static float[] channel(float[] interleaved, int channel, int channels) {
    float[] one = new float[interleaved.length / channels];
    for (int i = 0; i < one.length; i++) {
      one[i] = interleaved[i * channels + channel];
    }
    return one;
  }

  private static float[] mixed(OfflineOutput out, Play options) {
    try (Audio audio = Tones.builder().output(out).open()) {
      audio.play("hiss", options);
      return out.render(FRAMES);
    }
  }

  /**
   * The outer ear lifts the band around 6.3 kHz for what is above, and cuts it for what is below.
   */
  @ParameterizedTest
  @ValueSource(doubles = {0, -30, -45, -135})
  void onHeadphonesAboveIsBrighterThanBelow(double bearing) {
    assertThat(brightness(onHeadphones(bearing, 45)) - brightness(onHeadphones(bearing, -45)))
        .isGreaterThan(8);
  }

  private static double brightness(Clip whole) {
    Clip clip = whole.between(0.3, 0.5);
    return Clip.decibels(SpeakersTest.band(clip, 6350) / SpeakersTest.band(clip, 1000));
  }

  @ParameterizedTest
  @CsvSource({"90, 45, 20, 30", "90, -45, 20, 30", "30, 45, 7, 12", "90, 20, 30, 36"})
  void onHeadphonesARaisedSoundKeepsItsSideAndItsLevel(
      double bearing, double elevation, int leastLag, int mostLag) {
    Clip clip = onHeadphones(bearing, elevation);
    assertThat(-SpeakersTest.rightEarLag(clip)).isBetween(leastLag, mostLag);
    assertThat(Clip.decibels(Clip.rms(clip.right) / Clip.rms(clip.left))).isGreaterThan(6);
    assertThat(Clip.decibels(Clip.rms(clip.right) / Clip.rms(onHeadphones(bearing, 0).right)))
        .isBetween(-4.0, 3.0);
  }

  @ParameterizedTest
  @CsvSource({"30, 10", "30, 45", "100, -20", "180, -45", "-15, 30"})
  void speakersWithoutHeightPlayItAsOnTheHorizon(double bearing, double elevation) {
    float[] level = SpeakersTest.render(Speakers.SURROUND, "hiss", from(bearing, 0));
    float[] raised = SpeakersTest.render(Speakers.SURROUND, "hiss", from(bearing, elevation));
    assertThat(Clip.peak(level)).isGreaterThan(0.05);
    for (int i = 0; i < level.length; i++) {
      raised[i] -= level[i];
    }
    assertThat(Clip.peak(raised)).isLessThan(1e-4);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 50, -170})
  void onTheHorizonTheMixIsThatOfSurround(double bearing) {
    float[] flat = mixed(OfflineOutput.surround(48_000), from(bearing, 0));
    float[] tall = mixed(OfflineOutput.surroundWithHeight(48_000), from(bearing, 0));
    for (int c = 0; c < 26; c++) {
      assertThat(channel(tall, c, 26)).isEqualTo(c < 10 ? channel(flat, c, 10) : new float[FRAMES]);
    }
  }

  @Test
  void overheadIsAllRoundTheUpperRing() {
    float[] tall = mixed(OfflineOutput.surroundWithHeight(48_000), from(0, 90));
    double whole = Clip.energy(mixed(OfflineOutput.surroundWithHeight(48_000), from(0, 0)));
    for (int c = 0; c < 26; c++) {
      assertThat(Clip.energy(channel(tall, c, 26)) / whole)
          .isCloseTo(c >= 10 && c < 18 && c != 13 ? 1 / 7.0 : 0, within(1e-3));
    }
  }

  @Test
  void aRoomUpstairsRingsFromAbove() {
    OfflineOutput out = OfflineOutput.surroundWithHeight(48_000);
    try (Audio audio = Tones.builder().distanceMode(DistanceMode.THREE_D).output(out).open()) {
      audio.addBank(
          new LevelBuilder()
              .room("loft", Room.box(-5, 4, -9, 5, 8, 0).reverb(2, 0.4, 0.5))
              .portal("hatch", Portal.between("loft", "outside").position(0, 4, -4))
              .build());
      audio.play("beep", Play.at(new Vector3f(0, 6, -7)));
      out.render(2 * FRAMES);
      float[] tail = out.render(FRAMES);
      assertThat(Clip.energy(channel(tail, 12, 26)) / Clip.energy(tail)).isGreaterThan(0.8);
    }
  }

  @Test
  void aRecordingReplaysWithItsHeight(@TempDir Path folder) {
    Path file = folder.resolve("game.jsonl");
    OfflineOutput out = OfflineOutput.surroundWithHeight(48_000);
    float[] heard;
    try (Audio audio = Tones.builder().record(file).output(out).open()) {
      audio.play("hiss", from(40, -30));
      heard = out.render(FRAMES);
    }
    assertThat(Clip.peak(channel(heard, 19, 26))).isGreaterThan(0.01);
    Scene scene = SceneReader.read(file, List.of(), warning -> {});
    OfflineOutput again = scene.header().output();
    try (Audio audio = scene.header().engine().output(again).open()) {
      float[] replayed = new float[heard.length];
      new Rendering(again, new ScenePlayer(scene, new SceneRun(audio), warning -> {}))
          .read(replayed);
      assertThat(Arrays.mismatch(replayed, heard)).isEqualTo(-1);
    }
  }

  @Test
  void speakersWithHeightPlayWhatIsAboveFromTheTop(@TempDir Path folder) throws Exception {
    Files.writeString(
        folder.resolve("alsoft.conf"),
        "channels = surround714\nsample-type = float32\n[wave]\nfile = out.wav\n");
    Map<String, String> waveWriter = Map.of("ALSOFT_DRIVERS", "wave", "ALSOFT_CONF", "alsoft.conf");
    Child child = Child.run(folder, waveWriter, jar -> true, HeightTest.class, "");
    assertThat(child.exitCode()).as(child.printed()).isZero();

    byte[] file = Files.readAllBytes(folder.resolve("out.wav"));
    int start = new String(file, StandardCharsets.ISO_8859_1).indexOf("data") + 8;
    FloatBuffer data =
        ByteBuffer.wrap(file, start, file.length - start)
            .order(ByteOrder.LITTLE_ENDIAN)
            .asFloatBuffer();
    float[] samples = new float[data.remaining()];
    data.get(samples);
    double[] above = powers(samples, 1000);
    double[] level = powers(samples, 2000);
    double[] below = powers(samples, 3000);
    assertThat(sum(above, 8) / sum(above, 0)).isGreaterThan(0.6);
    assertThat(sum(level, 8) / sum(level, 0)).isLessThan(0.001);
    assertThat(sum(below, 8) / sum(below, 0)).isLessThan(0.001);
    assertThat(sum(above, 0) / sum(level, 0)).isBetween(0.5, 2.0);
    assertThat(sum(below, 0) / sum(level, 0)).isBetween(0.5, 2.0);
  }

  /** Of a tone, in each speaker of 7.1.4. The last four are at the top. */
  private static double[] powers(float[] samples, double hertz) {
    return IntStream.range(0, 12)
        .mapToObj(c -> channel(samples, c, 12))
        .mapToDouble(one -> power(one, hertz))
        .toArray();
  }

  /** Summed over stretches of 10 ms, because an underrun shifts the phase. */
  private static double power(float[] samples, double hertz) {
    return IntStream.range(0, samples.length / 480)
        .mapToObj(i -> Arrays.copyOfRange(samples, 480 * i, 480 * i + 480))
        .mapToDouble(part -> Math.pow(new Clip(part, part).amplitudeAt(hertz), 2))
        .sum();
  }

  private static double sum(double[] powers, int from) {
    return Arrays.stream(powers).skip(from).sum();
  }

  /** Plays three tones on the right: above, level and below. */
  public static void main(String[] args) throws InterruptedException {
    SoundBank bank =
        SoundBank.parse(
            """
            {"loops": [{"id": "tone", "bus": "world", "volume": 0.1, "pan": true,
              "source": {"kind": "osc", "frequency": {"param": "hertz"}}}]}
            """);
    OpenAlOutput output = OpenAlOutput.builder().speakers(Speakers.SURROUND).build();
    try (Audio audio = Audio.builder().bank(bank).mix("dry").output(output).open()) {
      for (int i = 0; i < 3; i++) {
        audio.play("tone", from(30, 45 - 45 * i).param("hertz", 1000 + 1000 * i));
      }
      double until = audio.time() + 1;
      Waiting.until("a second of sound", () -> audio.time() > until);
    }
  }
}
