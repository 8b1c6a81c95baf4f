package dev.earshot.openal;

import static dev.earshot.openal.StreamFormat.DIRECT_CHANNELS;
import static dev.earshot.openal.StreamFormat.SPATIAL_CHANNELS;
import static org.lwjgl.openal.AL10.alGetInteger;
import static org.lwjgl.openal.AL10.alSourcePlayv;
import static org.lwjgl.openal.AL10.alSourcei;
import static org.lwjgl.openal.EXTFloat32.AL_FORMAT_STEREO_FLOAT32;
import static org.lwjgl.openal.EXTMCFormats.AL_FORMAT_71CHN32;
import static org.lwjgl.openal.SOFTDirectChannels.AL_DIRECT_CHANNELS_SOFT;
import static org.lwjgl.openal.SOFTDirectChannelsRemix.AL_REMIX_UNMATCHED_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.AL_NUM_RESAMPLERS_SOFT;
import static org.lwjgl.openal.SOFTSourceResampler.AL_SOURCE_RESAMPLER_SOFT;

import java.util.Arrays;

/** A real device's queue: a direct stereo source and, in lock step with it, perhaps a 7.1 one. */
final class AlDeviceStream implements DeviceStream {
  private final AlDevice device;
  private final String name;
  private final double period;
  private final AlSource[] sources;
  private final int[] ids;

  AlDeviceStream(AlDevice device, StreamFormat format, int capacity) {
    this.device = device;
    name = device.name();
    period = device.period();
    device.attach();
    AlSource direct = new AlSource(format, 0, DIRECT_CHANNELS, AL_FORMAT_STEREO_FLOAT32, capacity);
    sendStraightToSpeakers(direct);
    if (format.spatial()) {
      AlSource around =
          new AlSource(format, DIRECT_CHANNELS, SPATIAL_CHANNELS, AL_FORMAT_71CHN32, capacity);
      if (!device.usesHrtf()) {
        sendStraightToSpeakers(around);
      }
      sources = new AlSource[] {direct, around};
    } else {
      sources = new AlSource[] {direct};
    }
    ids = Arrays.stream(sources).mapToInt(source -> source.id).toArray();
    if (device.sampleRate() != format.sampleRate()) {
      // The last resampler is the best; the default one dulls and aliases.
      for (int id : ids) {
        alSourcei(id, AL_SOURCE_RESAMPLER_SOFT, alGetInteger(AL_NUM_RESAMPLERS_SOFT) - 1);
      }
    }
    device.detach();
  }

  /** A channel that the device lacks is folded into the others, where the default would drop it. */
  private static void sendStraightToSpeakers(AlSource source) {
    alSourcei(source.id, AL_DIRECT_CHANNELS_SOFT, AL_REMIX_UNMATCHED_SOFT);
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
    return device.latency();
  }

  @Override
  public boolean isConnected() {
    return device.isConnected();
  }

  @Override
  public void attach() {
    device.attach();
  }

  @Override
  public int pending() {
    int most = 0;
    for (AlSource source : sources) {
      most = Math.max(most, source.pending());
    }
    return most;
  }

  @Override
  public void queue(float[] block) {
    for (AlSource source : sources) {
      source.queue(block);
    }
  }

  @Override
  public void play() {
    alSourcePlayv(ids);
  }

  @Override
  public boolean isPlaying() {
    for (AlSource source : sources) {
      if (!source.isPlaying()) {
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
    device.attach();
    for (AlSource source : sources) {
      source.delete();
    }
    device.detach();
    device.close();
  }
}
