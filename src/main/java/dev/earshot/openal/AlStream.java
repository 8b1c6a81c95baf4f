package dev.earshot.openal;

import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.AL_NUM_RESAMPLERS_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.AL_SOURCE_RESAMPLER_SOFT;

import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.Callable;
import org.lwjgl.BufferUtils;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.SOFTOutputMode;
import org.lwjgl.system.MemoryUtil;

/** A real device with a direct stereo source and, in lock step with it, those of a spatial mix. */
abstract class AlStream implements DeviceStream {
  final AlSource[] sources;
  final boolean resamples;

  private final AlDevice device;
  private final String name;
  private final double period;
  private final IntBuffer ids;

  /** Silent, and only ever started. */
  private final AlSource probe;

  private double clock;

  /** The device must be attached to this thread. */
  AlStream(AlDevice device, StreamFormat format, int buffers, int blocks) {
    this.device = device;
    name = device.name();
    period = device.period();
    resamples = device.sampleRate() != format.sampleRate();
    List<ChannelGroup> groups = ChannelGroup.of(format, device.rings());
    sources = new AlSource[groups.size()];
    ids = BufferUtils.createIntBuffer(sources.length);
    for (int i = 0; i < sources.length; i++) {
      sources[i] = new AlSource(device.al, format, groups.get(i), buffers, blocks);
      ids.put(i, sources[i].id);
      route(sources[i].id, i == 0 || !device.usesHrtf());
    }
    probe = new AlSource(device.al, format, ChannelGroup.DIRECT, 1, 1);
    probe.upload(0);
    probe.queue(0);
    device.al.sourcei(probe.id, AL10.AL_LOOPING, AL10.AL_TRUE);
  }

  private void route(int source, boolean straightToSpeakers) {
    AlLibrary al = device.al;
    if (straightToSpeakers) {
      // A channel that the device lacks is folded into the others, where the default would drop it.
      al.sourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
    }
    if (device.outputMode() == SOFTOutputMode.ALC_MONO_SOFT) {
      // OpenAL adds left and right at full gain.
      al.sourcef(source, AL10.AL_GAIN, 0.5f);
    }
    if (resamples) {
      // The last resampler is the best; the default one dulls and aliases.
      al.sourcei(source, AL_SOURCE_RESAMPLER_SOFT, al.getInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
    }
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public double period() {
    return period;
  }

  @Override
  public double deviceLatency() {
    return ask(device::latency, 0.0);
  }

  @Override
  public double clock() {
    clock = ask(device::clock, clock);
    return clock;
  }

  @Override
  public boolean isConnected() {
    return ask(device::isConnected, false);
  }

  private <T> T ask(Callable<T> question, T ifNoAnswer) {
    try {
      return device.al.blocking.ask(question, AlLibrary.PATIENCE, late -> {});
    } catch (NoSoundException noAnswer) {
      return ifNoAnswer;
    }
  }

  /** A source on a device that has been disconnected stops as soon as it is played. */
  @Override
  public boolean canPlay() {
    probe.play();
    boolean plays = probe.read(AL10.AL_SOURCE_STATE) == AL10.AL_PLAYING;
    device.al.sourceRewind(probe.id);
    return plays;
  }

  @Override
  public void attach() {
    device.attach();
  }

  @Override
  public void play() {
    device.al.sourcePlayv(sources.length, MemoryUtil.memAddress(ids));
  }

  @Override
  public boolean isPlaying() {
    for (AlSource source : sources) {
      if (source.read(AL10.AL_SOURCE_STATE) != AL10.AL_PLAYING) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void clear() {
    for (AlSource source : sources) {
      source.clear();
    }
  }

  @Override
  public void detach() {
    device.detach();
  }

  @Override
  public void close() {
    device.detach();
    device.al.blocking.run(this::release, AlLibrary.PATIENCE);
  }

  private void release() {
    try {
      device.attach();
      probe.delete();
      for (AlSource source : sources) {
        source.delete();
      }
    } finally {
      device.close();
    }
  }
}
