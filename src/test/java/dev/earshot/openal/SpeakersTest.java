package dev.earshot.openal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.earshot.Audio;
import dev.earshot.Play;
import dev.earshot.support.Clip;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputMode;

/** The real engine through OpenAL Soft's loopback device. */
class SpeakersTest {
  static float[] render(Speakers speakers, String id, Play options) {
    OpenAlLoopback loopback = OpenAlOutput.builder().speakers(speakers).buildLoopback();
    try (Audio audio = Tones.builder().output(loopback).open()) {
      audio.play(id, options);
      return loopback.render(24_000);
    }
  }

  private static Clip onHeadphones(float x, float z) {
    return Clip.ofInterleaved(render(Speakers.HEADPHONES, "hiss", Play.at(new Vector3f(x, 0, z))));
  }

  /** The frames by which the right ear is later than the left. */
  static int rightEarLag(Clip clip) {
    return IntStream.rangeClosed(-48, 48)
        .boxed()
        .max(
            Comparator.comparingDouble(
                lag ->
                    IntStream.range(48, clip.left.length - 48)
                        .mapToDouble(i -> clip.left[i] * clip.right[i + lag])
                        .sum()))
        .orElseThrow();
  }

  /** Decibels of the band around 4 kHz over the band around 1 kHz, whatever the level. */
  private static double presence(Clip clip) {
    return Clip.decibels(band(clip, 4000) / band(clip, 1000));
  }

  static double band(Clip clip, double centre) {
    return IntStream.rangeClosed(-20, 20)
        .mapToDouble(i -> clip.amplitudeAt(centre * (1 + i / 200.0)))
        .sum();
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 1})
  void onHeadphonesTheNearEarIsLouderAndEarlier(int side) {
    Clip clip = onHeadphones(5 * side, 0);
    assertThat(side * Clip.decibels(Clip.rms(clip.right) / Clip.rms(clip.left))).isGreaterThan(6);
    // A head delays by about 0.65 ms; panning would not delay at all.
    assertThat(-side * rightEarLag(clip)).isBetween(20, 40);
  }

  @Test
  void onHeadphonesBehindSoundsDullerThanInFront() {
    assertThat(presence(onHeadphones(0, -5)) - presence(onHeadphones(0, 5))).isGreaterThan(3);
  }

  @Test
  void onHeadphonesMusicOnTheLeftLeavesTheRightEarSilent() {
    Clip clip = Clip.ofInterleaved(render(Speakers.HEADPHONES, "tune", Play.defaults().pan(-1)));
    assertThat(Clip.rms(clip.left)).isGreaterThan(0.05);
    assertThat(Clip.peak(clip.right)).isLessThan(1e-6);
  }

  @ParameterizedTest
  @CsvSource({"-30, 0", "30, 1", "0, 2", "-150, 4", "150, 5", "-90, 6", "90, 7"})
  void inSurroundASoundComesFromTheSpeakerInItsDirection(double degrees, int speaker) {
    double angle = Math.toRadians(degrees);
    Vector3f place = new Vector3f((float) Math.sin(angle), 0, (float) -Math.cos(angle)).mul(5);
    float[] samples = render(Speakers.SURROUND, "hiss", Play.at(place));
    double[] energy = new double[8];
    for (int i = 0; i < samples.length; i++) {
      energy[i % 8] += samples[i] * samples[i];
    }
    assertThat(energy[speaker] / Arrays.stream(energy).sum()).isGreaterThan(0.7);
  }

  /** The peak that a device gives when every channel of the mix has the same sine at 0.9. */
  private static double peakOn(int layout, boolean spatial) throws NoSoundException {
    StreamFormat format = new StreamFormat(48_000, spatial);
    AlDevice device = AlDevice.loopback(Natives.library(), format, Speakers.STEREO, layout);
    device.attach();
    AlQueue line = new AlQueue(device, format, 40);
    float[] block = format.newBlock();
    for (int i = 0; i < block.length; i++) {
      int frame = i / format.channels();
      block[i] = (float) (0.9 * Math.sin(2 * Math.PI * frame / 128));
    }
    for (int i = 0; i < 40; i++) {
      line.queue(block);
    }
    line.play();
    float[] heard = new float[2 * 4096];
    device.render(heard, 4096);
    line.close();
    return Clip.peak(heard);
  }

  @Test
  void aMonoDeviceIsNoLouderThanOneSideOfStereo() throws NoSoundException {
    assertThat(peakOn(SOFTLoopback.ALC_MONO_SOFT, false)).isBetween(0.89, 0.9001);
  }

  @ParameterizedTest
  @ValueSource(ints = {SOFTLoopback.ALC_MONO_SOFT, SOFTLoopback.ALC_STEREO_SOFT})
  void channelsFoldedIntoFewerStayUnderFullScale(int layout) throws NoSoundException {
    assertThat(peakOn(layout, true)).isBetween(0.8, 1.0001);
  }

  @ParameterizedTest
  @CsvSource({
    "Receiver, " + SOFTOutputMode.ALC_SURROUND_5_1_SOFT,
    "Dock, " + SOFTOutputMode.ALC_SURROUND_7_1_SOFT,
    "Laptop, " + SOFTOutputMode.ALC_ANY_SOFT,
    "Microphone, " + SOFTOutputMode.ALC_ANY_SOFT
  })
  void aMacIsAskedOnlyForTheSpeakersThatItHas(String device, int mode) {
    String report =
        """
        {"SPAudioDataType" : [{"_items" : [
          {"_name" : "Microphone", "coreaudio_device_input" : 8},
          {"_name" : "Dock", "coreaudio_device_input" : 2},
          {"_name" : "Dock", "coreaudio_device_output" : 8},
          {"_name" : "Laptop", "coreaudio_device_output" : 2},
          {"_name" : "Receiver",
           "coreaudio_device_output" : 6}], "_name" : "coreaudio_device"}]}
        """;
    assertThat(MacSpeakers.outputMode(device, report)).isEqualTo(mode);
  }
}
