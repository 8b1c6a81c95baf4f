package dev.earshot.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.LoadException;
import dev.earshot.SoundBank;
import dev.earshot.SoundEvent;
import dev.earshot.spi.AssetSource;
import dev.earshot.support.Clip;
import dev.earshot.wire.Sound2;
import dev.earshot.wire.Sound3;
import dev.earshot.wire.SoundLoop;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlayerFilesTest extends ClientRig {
  private SoundOverrides override(String text) throws IOException {
    Files.createDirectories(folder.resolve("player"));
    SoundOverrides overrides =
        SoundOverrides.load(Files.writeString(folder.resolve("player/overrides.txt"), text));
    client.overrides(overrides);
    return overrides;
  }

  private ActionSounds useActions(String text) {
    ActionSounds actions = ActionSounds.load(Texts.of(text), "sounds.conf");
    client = SoundClient.builder(rig.audio).files(files).actions(actions).build();
    return actions;
  }

  @Test
  void aSound2IsPannedButNotAttenuatedAgain() {
    ActionSounds actions =
        useActions("\uFEFF# items\r\n\r\n Turn  handle : 150 : high.wav # ok\r\n");
    assertThat(actions.problems()).isEmpty();
    Clip clip = hear(Sound2.of(100, 0, 0, 50, 3, "turn handle", "lever"));
    assertThat(clip.pitch()).isCloseTo(2000, within(1.0));
    assertThat(gain(clip)).isCloseTo(0.75, within(0.002));
    assertThat(Clip.rms(clip.right)).isGreaterThan(5 * Clip.rms(clip.left));
    assertThat(hear(Sound2.of(0, 0, 0, 50, 3, "low", "unlisted")).peak()).isZero();
  }

  @Test
  void aBadActionLineIsReportedAndTheRestLoads() {
    ActionSounds actions =
        useActions("a:80\nb:loud:b.wav\nc:80:c.wav\n:80:d.wav\ne:80:\"e f.wav\"");
    assertThat(actions.problems())
        .containsExactly(
            "sounds.conf:1: expected action:volume:file, not \"a:80\"",
            "sounds.conf:2: volume must be a whole number from 0 to 255, not \"loud\"",
            "sounds.conf:4: expected action:volume:file, not \":80:d.wav\"",
            "sounds.conf:5: write the file without quotes, even with spaces");
    assertThat(actions.files()).containsExactly("c.wav");
  }

  @ParameterizedTest
  @CsvSource({
    "'\"my sounds\\mine.wav\"', 1200",
    "'“my sounds/mine”', 1200",
    "high.wav, 2000",
    "-, 500",
    "–, 500",
    "gone.wav, 500",
    "junk.wav, 500"
  })
  void anOverrideChoosesTheFileAndScalesTheVolume(String file, double hertz) throws IOException {
    tone(folder.resolve("player/my sounds/mine.wav"), 1200);
    Files.writeString(folder.resolve("player/junk.wav"), "not sound");
    assertThat(override("LOW\t" + file + "  50%\r\n").problems()).isEmpty();
    Clip clip = hear(Sound3.of(0, 5, 1, 0, 100, 9, "low"));
    assertThat(clip.pitch()).isCloseTo(hertz, within(1.0));
    assertThat(gain(clip)).isCloseTo(0.25, within(0.002));
    assertThat(captions()).isEmpty();
  }

  @Test
  void theDescriptionIsACaptionWithOrWithoutSound() throws IOException {
    override(
        "low low.wav 0 Door #3 creaks # too loud\nhigh - 100 A bell\n\"fall hole\" - 0 A fall");
    assertThat(hear(Sound3.of(4, 0, 1, 0, 100, 9, "low")).peak()).isZero();
    assertThat(hear(once(1, "high")).peak()).isPositive();
    hear(Sound2.of(0, 0, 0, 50, 4, "fall hole", "pit"));
    assertThat(captions()).containsExactly("Door #3 creaks", "A bell", "A fall");
    assertThat(rig.events(SoundEvent.Type.CAPTION).get(0).direction()).hasValue(Math.PI / 2);
  }

  @ParameterizedTest
  @CsvSource({
    "beep - 100 My words, beep, My words",
    "low beep 100 My words, low, My words",
    "beep - 50, beep, A beep"
  })
  void aBanksSoundHasOneCaptionHoweverOftenItRepeats(String line, String name, String caption)
      throws IOException {
    override(line);
    hear(once(1, name));
    assertThat(captions()).containsExactly(caption);
    hear(SoundLoop.of(0, 0, 2, 100, 9, name));
    hear();
    assertThat(starts()).isEqualTo(3);
    assertThat(captions()).containsExactly(caption, caption);
  }

  @Test
  void aLoopIsCaptionedOnceAndFollowsNewOverrides() throws IOException {
    override("low - 0 Water splashes");
    assertThat(
            hear(SoundLoop.of(1, 0, 1, 100, 9, "low"), SoundLoop.of(0, 0, 1, 100, 9, "low")).peak())
        .isZero();
    assertThat(captions()).containsExactly("Water splashes");
    override("low - 100");
    hear();
    override("low - 30");
    hear();
    assertThat(gain(hear())).isCloseTo(0.3, within(0.005));
    assertThat(starts()).isEqualTo(1);
  }

  @Test
  void aFileThatCannotBeReadFailsAsABankDoes() {
    Path absent = folder.resolve("absent");
    AssetSource host =
        name -> {
          throw new IllegalStateException("no such asset");
        };
    Map<String, List<ThrowingCallable>> loads =
        Map.of(
            absent + ": cannot be read: no such file",
            List.of(
                () -> SoundBank.load(absent),
                () -> SoundOverrides.load(absent),
                () -> ActionSounds.load(absent),
                () -> Archetypes.create().read(absent)),
            "f: cannot be read: no such asset",
            List.of(
                () -> SoundBank.load(host, "f"),
                () -> SoundOverrides.load(host, "f"),
                () -> ActionSounds.load(host, "f"),
                () -> Archetypes.create().read(host, "f")));
    loads.forEach(
        (problem, ways) ->
            assertThat(ways)
                .extracting(load -> catchThrowableOfType(LoadException.class, load).problems())
                .containsOnly(List.of(problem)));
  }

  @Test
  void aBadOverrideIsReportedAndTheRestLoads() throws IOException {
    List<String> problems = override("low 0\nturn handle a.wav 50\nlow - 0.5\nhigh - 0").problems();
    assertThat(problems).hasSize(3).allMatch(problem -> problem.contains("<name> <file> <volume>"));
    assertThat(problems.get(1)).contains("overrides.txt:2: volume must be", "quotes");
    assertThat(hear(once(1, "high")).peak()).isZero();
  }
}
