package dev.earshot.openal;

import static org.lwjgl.openal.ALC10.ALC_FALSE;
import static org.lwjgl.openal.ALC10.ALC_FREQUENCY;
import static org.lwjgl.openal.ALC10.ALC_REFRESH;
import static org.lwjgl.openal.ALC10.ALC_TRUE;
import static org.lwjgl.openal.EXTDisconnect.ALC_CONNECTED;
import static org.lwjgl.openal.SOFTDeviceClock.ALC_DEVICE_CLOCK_SOFT;
import static org.lwjgl.openal.SOFTDeviceClock.ALC_DEVICE_LATENCY_SOFT;
import static org.lwjgl.openal.SOFTHRTF.ALC_HRTF_SOFT;
import static org.lwjgl.openal.SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT;
import static org.lwjgl.openal.SOFTOutputMode.ALC_ANY_SOFT;
import static org.lwjgl.openal.SOFTOutputMode.ALC_OUTPUT_MODE_SOFT;
import static org.lwjgl.openal.SOFTOutputMode.ALC_STEREO_BASIC_SOFT;
import static org.lwjgl.openal.SOFTOutputMode.ALC_STEREO_HRTF_SOFT;

import dev.earshot.internal.text.Names;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.SOFTLoopback;

/**
 * A device and its context. The context is only ever current for one of Earshot's own threads, so
 * the host's stays as it is.
 */
final class AlDevice {
  final AlLibrary al;

  private long device;
  private long context;

  private AlDevice(AlLibrary al) {
    this.al = al;
  }

  static AlDevice open(AlLibrary al, @Nullable String name, StreamFormat format, Speakers speakers)
      throws NoSoundException {
    AlDevice opened = new AlDevice(al);
    // A gaming headset may say that it is 5.1, and HRTF is only given to a stereo device.
    int mode = speakers == Speakers.HEADPHONES ? ALC_STEREO_HRTF_SOFT : ALC_ANY_SOFT;
    int[] attributes = attributes(format, speakers, ALC_OUTPUT_MODE_SOFT, mode);
    opened.start(al.openDevice(name), attributes, "no audio device could be opened");
    return opened;
  }

  /** {@code channels} is one of {@link SOFTLoopback}'s layouts. */
  static AlDevice loopback(AlLibrary al, StreamFormat format, Speakers speakers, int channels)
      throws NoSoundException {
    AlDevice opened = new AlDevice(al);
    int[] attributes =
        attributes(
            format,
            speakers,
            SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
            SOFTLoopback.ALC_FLOAT_SOFT,
            SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
            channels);
    opened.start(
        al.loopbackOpenDevice(), attributes, "OpenAL's loopback device could not be opened");
    return opened;
  }

  private static int[] attributes(StreamFormat format, Speakers speakers, int... more) {
    int[] common = {
      ALC_FREQUENCY,
      format.sampleRate(),
      ALC_HRTF_SOFT,
      speakers == Speakers.HEADPHONES ? ALC_TRUE : ALC_FALSE,
      // Stereo arrives limited; many channels summed into fewer can pass full scale again.
      ALC_OUTPUT_LIMITER_SOFT,
      format.spatial() ? ALC_TRUE : ALC_FALSE
    };
    int[] all = Arrays.copyOf(common, common.length + more.length + 1);
    System.arraycopy(more, 0, all, common.length, more.length);
    return all;
  }

  private void start(long handle, int[] attributes, String ifAbsent) throws NoSoundException {
    if (handle == 0) {
      throw new NoSoundException(ifAbsent);
    }
    device = handle;
    context = al.createContext(device, attributes);
    if (context == 0) {
      try {
        throw new NoSoundException("the audio device " + Names.quote(name()) + " would not start");
      } finally {
        al.closeDevice(device);
      }
    }
  }

  /** Gives a device that OpenAL took for stereo the speakers that macOS says it has. */
  void findSurround(StreamFormat format) {
    if (Platform.IS_MAC && outputMode() == ALC_STEREO_BASIC_SOFT) {
      int mode = MacSpeakers.outputMode(name());
      if (mode != ALC_ANY_SOFT
          && !al.resetDevice(
              device, attributes(format, Speakers.SURROUND, ALC_OUTPUT_MODE_SOFT, mode))) {
        al.resetDevice(device, attributes(format, Speakers.SURROUND));
      }
    }
  }

  /** Has a loopback device mix its next frames. */
  void render(float[] interleaved, int frames) {
    al.renderSamples(device, interleaved, frames);
  }

  String name() {
    return al.deviceName(device);
  }

  int sampleRate() {
    return read(ALC_FREQUENCY);
  }

  /**
   * Read back, because OpenAL Soft ignores the one that is asked for. A loopback device has none.
   */
  double period() {
    int refresh = read(ALC_REFRESH);
    return refresh > 0 ? 1.0 / refresh : 0;
  }

  double latency() {
    return hasClock() ? al.getDeviceLong(device, ALC_DEVICE_LATENCY_SOFT) / 1e9 : 0;
  }

  /** The seconds that it has mixed. One that cannot say is taken to be running. */
  double clock() {
    return (hasClock() ? al.getDeviceLong(device, ALC_DEVICE_CLOCK_SOFT) : System.nanoTime()) / 1e9;
  }

  private boolean hasClock() {
    return al.isDeviceExtensionPresent(device, "ALC_SOFT_device_clock");
  }

  int outputMode() {
    return read(ALC_OUTPUT_MODE_SOFT);
  }

  /**
   * How many of the rings it can tell apart: horizon, above and below. The speaker layouts that
   * OpenAL Soft has no mode for are those with height, such as 7.1.4, and few have any below.
   */
  int rings() {
    return usesHrtf() ? StreamFormat.RINGS : outputMode() == ALC_ANY_SOFT ? 2 : 1;
  }

  boolean usesHrtf() {
    return read(ALC_HRTF_SOFT) == ALC_TRUE;
  }

  boolean isConnected() {
    return read(ALC_CONNECTED) == ALC_TRUE;
  }

  private int read(int property) {
    return al.getDeviceInteger(device, property);
  }

  void attach() {
    al.setThreadContext(context);
  }

  void detach() {
    al.setThreadContext(0);
  }

  void close() {
    detach();
    al.destroyContext(context);
    al.closeDevice(device);
  }
}
