package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.earshot.Audio;
import dev.earshot.SoundBank;
import dev.earshot.Voice;
import dev.earshot.support.Clip;
import dev.earshot.tools.wav.WavWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceChangesTest {
  private static void assertHumsOn(FakeMachine machine, String device) {
    assertThat(machine.status().toString()).isEqualTo("sounding on " + device);
    assertThat(machine.lines.stream().filter(line -> !line.closed)).containsExactly(machine.line());
    assertThat(machine.line().name()).isEqualTo(device);
    assertThat(machine.line().lately().amplitudeAt(100)).isCloseTo(0.5, within(0.01));
  }

  private static Voice humming(FakeMachine machine) {
    Voice hum = machine.open().play("hum");
    machine.run(1);
    return hum;
  }

  @Test
  void theSameLoopSoundsAgainWhenAnUnpluggedDeviceIsBack() {
    FakeMachine machine = new FakeMachine("Headset");
    Voice hum = humming(machine);
    machine.unplug("Headset");
    machine.run(60);
    assertThat(machine.status().isSounding()).isFalse();
    assertThat(hum.isPlaying()).isTrue();

    machine.plugged.add("Headset");
    machine.run(1);
    assertHumsOn(machine, "Headset");
    assertThat(machine.line().played().largestStep()).isLessThan(Tones.NO_CLICK);
    assertThat(machine.status().underruns()).isZero();
    hum.stop();
    machine.run(0.5);
    assertThat(machine.line().lately().peak()).isZero();
  }

  @Test
  void aStreamKeepsItsPlaceThroughALossAndReportsWhatIsHeard(@TempDir Path folder)
      throws IOException {
    // Each sample is a tenth of its time in the file.
    float[] ramp = new float[6 * 48_000];
    for (int i = 0; i < ramp.length; i++) {
      ramp[i] = i / 480_000f;
    }
    try (WavWriter wav = new WavWriter(folder.resolve("ramp.wav"), 48_000, 1, true)) {
      wav.write(ramp, ramp.length);
    }
    Path bank =
        Files.writeString(
            folder.resolve("bank.json"),
            """
            {"samples": [{"id": "theme", "bus": "music", "close": ["ramp.wav"], "stream": true}]}
            """);
    FakeMachine machine = new FakeMachine("Headset");
    try (Audio audio = machine.open()) {
      audio.addBank(SoundBank.load(bank));
      Voice theme = audio.play("theme");
      machine.run(1);
      machine.unplug("Headset");
      machine.run(2);
      machine.plugged.add("Headset");
      machine.run(2);
      double heard = 10 * machine.line().sampleBefore((int) (FakeDeviceStream.LATENCY * 48_000));
      assertThat(heard).isCloseTo(5, within(0.1));
      assertThat(theme.time()).isCloseTo(heard, within(0.02));
    }
  }

  @Test
  void theGameGetsOneEventForEachChange() {
    FakeMachine machine = new FakeMachine("Headset");
    Audio audio = machine.open();
    List<String> told = new ArrayList<>();
    audio.onEvent(event -> told.add(event.type() + " " + audio.status()));
    Runnable frames =
        () -> {
          for (int i = 0; i < 150; i++) {
            machine.run(0.02);
            audio.update();
          }
        };
    frames.run();
    machine.unplug("Headset");
    frames.run();
    machine.plugged.add("Speakers");
    frames.run();
    assertThat(told)
        .containsExactly(
            "OUTPUT silent: no audio device could be opened", "OUTPUT sounding on Speakers");
  }

  @Test
  void unpluggingOneOfTwoDevicesMovesToTheOtherAtOnce() {
    FakeMachine machine = new FakeMachine("Headset", "Speakers");
    humming(machine);
    machine.unplug("Headset");
    machine.run(0.3);
    assertHumsOn(machine, "Speakers");
  }

  @Test
  void attemptsAtADeviceThatWillNotOpenGrowFurtherApartAndNeverEnd() {
    FakeMachine machine = new FakeMachine("Speakers");
    machine.busy.add("Speakers");
    humming(machine);
    machine.run(60);
    assertThat(machine.attempts).hasSizeBetween(5, 10);
    assertThat(machine.attempts.get(1)).isBetween(0.5, 1.1);
    machine.busy.clear();
    machine.run(17);
    assertHumsOn(machine, "Speakers");
  }

  @Test
  void aDeviceThatOpensButIsDisconnectedIsNotCalledSounding() {
    FakeMachine machine = new FakeMachine("Headset");
    machine.deadOnArrival.add("Headset");
    humming(machine);
    machine.run(30);
    assertThat(machine.status().toString())
        .isEqualTo("silent: the audio device \"Headset\" was lost");
    assertThat(machine.lines).hasSizeLessThan(10).allMatch(line -> line.closed);
  }

  @Test
  void aDeviceThatStopsTakingSoundIsOpenedAgain() {
    FakeMachine machine = new FakeMachine("Headset");
    humming(machine);
    machine.line().hung = true;
    machine.run(3.5);
    assertThat(machine.lines).hasSize(2);
    assertHumsOn(machine, "Headset");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aNewDefaultIsFollowedWithinTwoSecondsWithoutAClick(boolean plainQueue) {
    FakeMachine machine = new FakeMachine("Speakers");
    machine.plainQueue = plainQueue;
    humming(machine);
    machine.plugged.add(0, "Headset");
    machine.run(2);
    assertHumsOn(machine, "Headset");
    assertThat(machine.lines).allMatch(line -> line.played().largestStep() < Tones.NO_CLICK);
    assertThat(machine.lines.get(0).sampleBefore(1)).isZero();
    assertThat(machine.status().underruns()).isZero();
  }

  @Test
  void aListThatIsWrongOnceMovesNothing() {
    FakeMachine machine = new FakeMachine("Speakers");
    humming(machine);
    machine.plugged.set(0, "Spea");
    machine.run(0.5);
    machine.plugged.set(0, "Speakers");
    machine.run(2);
    assertThat(machine.attempts).hasSize(1);
  }

  @Test
  void aChosenDeviceIsKeptWhenTheDefaultChanges() {
    FakeMachine machine = new FakeMachine("Speakers");
    machine.choice = new PlayerChoice("Speakers", Speakers.STEREO);
    humming(machine);
    machine.plugged.add(0, "Headset");
    machine.run(5);
    assertHumsOn(machine, "Speakers");
    assertThat(machine.lines).hasSize(1);

    machine.choice = new PlayerChoice(null, Speakers.STEREO);
    machine.run(0.4);
    assertHumsOn(machine, "Headset");
  }

  @Test
  void theDefaultStandsInUntilTheChosenDeviceIsBack() {
    FakeMachine machine = new FakeMachine("Speakers", "Headset");
    machine.choice = new PlayerChoice("Headset", Speakers.STEREO);
    humming(machine);
    assertHumsOn(machine, "Headset");
    machine.unplug("Headset");
    machine.run(1);
    assertHumsOn(machine, "Speakers");
    machine.plugged.add("Headset");
    machine.run(2);
    assertHumsOn(machine, "Headset");
  }

  @Test
  void theDefaultStandsInUndisturbedWhileTheChosenDeviceIsBusy() {
    FakeMachine machine = new FakeMachine("Speakers", "Headset");
    machine.choice = new PlayerChoice("Headset", Speakers.STEREO);
    machine.busy.add("Headset");
    humming(machine);
    machine.run(10);
    assertHumsOn(machine, "Speakers");
    assertThat(machine.lines).hasSize(1);
    machine.busy.clear();
    machine.run(17);
    assertHumsOn(machine, "Headset");
  }

  @Test
  void ofManyQuickChoicesTheLastWinsAndNoDeviceIsLeftOpen() {
    FakeMachine machine = new FakeMachine("A", "B", "C");
    humming(machine);
    Random random = new Random(5);
    for (int i = 0; i < 200; i++) {
      machine.choice = new PlayerChoice(machine.plugged.get(random.nextInt(3)), Speakers.STEREO);
      machine.run(0.002 * (1 + random.nextInt(40)));
    }
    machine.choice = new PlayerChoice("B", Speakers.HEADPHONES);
    machine.run(0.5);
    assertHumsOn(machine, "B");
    assertThat(machine.line().speakers).isEqualTo(Speakers.HEADPHONES);
  }

  @Test
  void withNoDeviceTheEngineRunsOnTimeSaysWhyAndAdoptsOneThatAppears() {
    FakeMachine machine = new FakeMachine();
    Audio audio = machine.open();
    audio.play("hum");
    machine.run(20);
    assertThat(audio.status().toString()).isEqualTo("silent: no audio device could be opened");
    assertThat(audio.time()).isCloseTo(20, within(0.003));

    machine.plugged.add("Speakers");
    machine.run(1);
    assertHumsOn(machine, "Speakers");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void closingPlaysTheStopFadeOutAndReleasesTheDevice(boolean plainQueue) {
    FakeMachine machine = new FakeMachine("Speakers");
    machine.plainQueue = plainQueue;
    Audio audio = machine.open();
    audio.play("hum");
    machine.run(1);
    double renderedBeforeClosing = audio.time();
    audio.close();
    Clip played = machine.line().played();
    assertThat(played.between(renderedBeforeClosing, renderedBeforeClosing + 0.004).peak())
        .isGreaterThan(0.05);
    assertThat(played.largestStep()).isLessThan(Tones.NO_CLICK);
    assertThat(machine.line().sampleBefore(1)).isZero();
    assertThat(machine.line().closed).isTrue();
  }

  private static FakeMachine choosing(String chosen, boolean server, String... devices) {
    FakeMachine machine = new FakeMachine(devices);
    machine.server = server;
    machine.choice = new PlayerChoice(chosen, Speakers.STEREO);
    return machine;
  }

  private static void assertReallyOn(FakeMachine machine, String device) {
    assertThat(machine.sounding().device).isEqualTo(device);
    assertThat(machine.sounding().lately().amplitudeAt(100)).isCloseTo(0.5, within(0.01));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aChosenDeviceThatHangsGivesWayOnTimeAndIsTakenBackWhenItRuns(boolean plainQueue) {
    FakeMachine machine = choosing("Headset", true, "Speakers", "Headset");
    machine.plainQueue = plainQueue;
    Audio audio = machine.open();
    audio.play("hum");
    machine.run(1);
    machine.suspended.add("Headset");
    machine.run(2.5);
    FakeDeviceStream standIn = machine.sounding();
    machine.run(60);
    assertThat(machine.sounding()).isSameAs(standIn);
    assertReallyOn(machine, "Speakers");
    assertThat(machine.status().toString()).isEqualTo("sounding on Speakers");
    assertThat(audio.time()).isCloseTo(machine.now(), within(0.1));

    machine.suspended.clear();
    machine.run(1.5);
    assertThat(machine.status().toString()).isEqualTo("sounding on Headset");
    assertReallyOn(machine, "Headset");
    assertThat(machine.lines).filteredOn(line -> !line.closed).hasSize(1);
  }

  @Test
  void anOnlyDeviceThatHangsIsNotCalledSounding() {
    FakeMachine machine = new FakeMachine("Speakers");
    Audio audio = machine.open();
    machine.run(1);
    machine.suspended.add("Speakers");
    machine.run(2.1);
    for (int i = 0; i < 40; i++) {
      machine.run(0.5);
      assertThat(audio.status().toString())
          .isEqualTo("silent: the audio device \"Speakers\" takes no sound");
    }
    assertThat(audio.time()).isCloseTo(machine.now(), within(0.1));
    audio.close();
    assertThat(machine.lines).allMatch(line -> line.closed);
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aShortHangCostsNoTimeAndMakesNoClick(boolean plainQueue) {
    FakeMachine machine = new FakeMachine("Speakers");
    machine.plainQueue = plainQueue;
    Audio audio = machine.open();
    audio.play("hum");
    machine.run(1);
    machine.suspended.add("Speakers");
    machine.run(1.306);
    machine.suspended.clear();
    machine.run(1);
    assertThat(machine.lines).hasSize(1);
    assertHumsOn(machine, "Speakers");
    assertThat(machine.line().played().largestStep()).isLessThan(Tones.NO_CLICK);
    assertThat(audio.time()).isCloseTo(machine.now(), within(0.06));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aChosenDeviceIsKeptWhenAServerMovesItsStreamWithTheDefault(boolean chosenLater) {
    FakeMachine machine = choosing(chosenLater ? null : "Headset", true, "Headset", "Speakers");
    humming(machine);
    machine.choice = new PlayerChoice("Headset", Speakers.STEREO);
    machine.run(1);
    machine.makeDefault("Speakers");
    machine.run(0.6);
    assertHumsOn(machine, "Headset");
    assertReallyOn(machine, "Headset");
  }

  @ParameterizedTest
  @CsvSource({"0, 2", "0.11, 1", "0.3, 1", "0.9, 2"})
  void aChosenDeviceThatIsGoneForAMomentIsTakenBack(double gone, int placeOnReturn) {
    FakeMachine machine = choosing("Headset", true, "Speakers", "Headset", "Television");
    humming(machine);
    machine.unplug("Headset");
    machine.run(gone);
    machine.plugged.add(placeOnReturn, "Headset");
    machine.run(1.5);
    assertHumsOn(machine, "Headset");
    assertReallyOn(machine, "Headset");
  }

  @Test
  void aStreamThatAServerRoutesElsewhereIsLeftThereAndNamedTrulyWhenItMoves() {
    FakeMachine machine = choosing(null, true, "Speakers", "Dummy");
    machine.routedTo = "Dummy";
    humming(machine);
    machine.run(20);
    assertHumsOn(machine, "Dummy");
    assertThat(machine.lines).hasSize(1);
    machine.unplug("Dummy");
    machine.run(2);
    assertHumsOn(machine, "Speakers");
  }

  @Test
  void aStreamOnAStartingServersStandInIsNamedTrulyOnceTheListIsFresh() {
    FakeMachine machine = choosing(null, true, "Dummy");
    machine.staleList = List.of("Speakers");
    humming(machine);
    machine.plugged.add("Speakers");
    machine.unplug("Dummy");
    machine.staleList = null;
    machine.generation++;
    machine.run(2);
    assertHumsOn(machine, "Speakers");
  }

  @Test
  void otherDevicesComeAndGoWithoutDisturbingTheChosenOne() {
    FakeMachine machine = choosing("Headset", true, "Speakers", "Headset", "Television");
    humming(machine);
    machine.makeDefault("Television");
    machine.run(1);
    machine.plugged.add("Dock");
    machine.run(1);
    machine.unplug("Television");
    machine.run(1);
    assertThat(machine.lines).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({
    "USB, USB #2, false, false", "USB #2, USB, false, false", "USB, USB #2, true, false",
    "USB #2, USB, true, false", "USB, USB #2, true, true", "USB #2, USB, true, true"
  })
  void theChoiceNeverPassesToANamesake(
      String chosen, String twin, boolean server, boolean keepsNames) {
    FakeMachine machine = choosing(chosen, server, "Speakers", "USB", "USB #2");
    machine.keepsNames = keepsNames;
    Audio audio = machine.open();
    audio.play("hum");
    machine.run(1);
    List<String> all = List.copyOf(machine.plugged);

    machine.unplug(twin);
    machine.run(2);
    machine.plugged.add(all.indexOf(twin), twin);
    machine.run(2);
    assertThat(machine.lines).hasSize(1);
    assertReallyOn(machine, chosen);

    machine.unplug(chosen);
    machine.run(2);
    assertReallyOn(machine, "Speakers");
    machine.plugged.add(all.indexOf(chosen), chosen);
    machine.run(2);
    // A server that renumbers its devices leaves no way to tell that it was ours that went.
    assertReallyOn(machine, server && !keepsNames ? "Speakers" : chosen);
    assertThat(audio.status().description())
        .isEqualTo(server && !keepsNames ? chosen + " or the default device" : chosen);
  }

  @Test
  void aNewSoundSystemIsTriedAtOnceHoweverLongTheOldOneFailed() {
    FakeMachine machine = new FakeMachine("Speakers");
    machine.busy.add("Speakers");
    humming(machine);
    machine.run(40);
    machine.busy.clear();
    machine.generation++;
    machine.run(1);
    assertHumsOn(machine, "Speakers");
  }
}
