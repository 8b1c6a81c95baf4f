package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.earshot.Audio;
import java.nio.ByteBuffer;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALCapabilities;

/** The real OpenAL Soft, on the null driver that the build selects. */
class NullDriverTest {
  private static void play(Audio audio, double seconds) {
    double end = audio.time() + seconds;
    Waiting.until("sound", () -> audio.status().isSounding() && audio.time() > end);
  }

  private static Set<Thread> threadsNamed(String prefix) {
    return Thread.getAllStackTraces().keySet().stream()
        .filter(thread -> thread.getName().startsWith(prefix))
        .collect(Collectors.toCollection(HashSet::new));
  }

  @Test
  void theDefaultOutputPlaysOnTheDefaultDeviceAndLeavesNoThreadBehind() {
    Set<Thread> before = threadsNamed("earshot-audio");
    before.addAll(threadsNamed("earshot-devices"));
    Audio audio = Audio.builder().open();
    play(audio, 0.3);
    assertThat(audio.status().description()).isEqualTo(OpenAlOutput.devices().get(0));
    assertThat(audio.stats().latency()).isPositive();
    audio.close();
    Waiting.until(
        "the threads end",
        () ->
            before.containsAll(threadsNamed("earshot-audio"))
                && before.containsAll(threadsNamed("earshot-devices")));
    assertThat(audio.status().toString()).isEqualTo("silent: closed");
  }

  @Test
  void theHostsContextAndSourcesSurviveOpeningSwitchingAndClosing() {
    long device = ALC10.alcOpenDevice((ByteBuffer) null);
    long context = ALC10.alcCreateContext(device, (int[]) null);
    ALC10.alcMakeContextCurrent(context);
    ALCapabilities functions = AL.createCapabilities(ALC.createCapabilities(device));
    int buffer = AL10.alGenBuffers();
    AL10.alBufferData(buffer, AL10.AL_FORMAT_MONO16, new short[4800], 48_000);
    int source = AL10.alGenSources();
    AL10.alSourcei(source, AL10.AL_BUFFER, buffer);
    AL10.alSourcei(source, AL10.AL_LOOPING, AL10.AL_TRUE);
    AL10.alSourcePlay(source);
    Runnable assertIntact =
        () -> {
          assertThat(ALC10.alcGetCurrentContext()).isEqualTo(context);
          assertThat(AL.getCapabilities()).isSameAs(functions);
          assertThat(AL10.alGetSourcei(source, AL10.AL_SOURCE_STATE)).isEqualTo(AL10.AL_PLAYING);
          assertThat(AL10.alGetSourcei(source, AL10.AL_BUFFER)).isEqualTo(buffer);
          assertThat(AL10.alGetError()).isEqualTo(AL10.AL_NO_ERROR);
        };
    try {
      OpenAlOutput output = OpenAlOutput.builder().speakers(Speakers.SURROUND).build();
      OpenAlLoopback loopback = OpenAlOutput.builder().buildLoopback();
      try (Audio audio = Tones.builder().output(output).open();
          Audio second = Tones.builder().output(loopback).open()) {
        loopback.render(480);
        assertThat(output.useSpeakers(Speakers.HEADPHONES)).isTrue();
        play(audio, 0.4);
        assertIntact.run();
      }
      assertIntact.run();
    } finally {
      ALC10.alcMakeContextCurrent(0);
      ALC10.alcDestroyContext(context);
      ALC10.alcCloseDevice(device);
    }
  }

  @Test
  void aHostThatStartsLaterAndStopsSoonerLeavesEarshotSounding() {
    OpenAlOutput output = OpenAlOutput.builder().latency(0.5, 0.5).build();
    try (Audio audio = Tones.builder().output(output).open()) {
      long device = ALC10.alcOpenDevice((ByteBuffer) null);
      long context = ALC10.alcCreateContext(device, (int[]) null);
      ALC10.alcMakeContextCurrent(context);
      ALCapabilities functions = AL.createCapabilities(ALC.createCapabilities(device));
      play(audio, 0.6);
      assertThat(AL.getCapabilities()).isSameAs(functions);
      assertThat(AL10.alGetError()).isEqualTo(AL10.AL_NO_ERROR);
      ALC10.alcMakeContextCurrent(0);
      AL.setCurrentProcess(null);
      ALC10.alcDestroyContext(context);
      ALC10.alcCloseDevice(device);
      play(audio, 0.6);
      assertThat(audio.stats().underruns()).isZero();
    }
  }

  @Test
  void aSavedDeviceThatIsGoneGivesTheDefault() {
    OpenAlOutput output = OpenAlOutput.builder().device("Last year's headset").build();
    try (Audio audio = Tones.builder().output(output).open()) {
      play(audio, 0.1);
      assertThat(audio.status().description()).isEqualTo(OpenAlOutput.devices().get(0));
      assertThat(output.useSpeakers(Speakers.HEADPHONES)).isFalse();
      assertThatThrownBy(() -> Tones.builder().output(output).open())
          .hasMessageContaining("already serves");
    }
  }

  @ParameterizedTest
  @CsvSource({"20, 100", "0.1, 0.05", "-1, 0.1", "NaN, 0.1", "0, 0"})
  void wrongLatencyBoundsAreRefused(double min, double max) {
    assertThatThrownBy(() -> OpenAlOutput.builder().latency(min, max))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining("in seconds");
  }
}
