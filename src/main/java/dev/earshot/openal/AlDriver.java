package dev.earshot.openal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real devices. It names no LWJGL type, so it loads without LWJGL and can say so. */
record AlDriver(StreamFormat format, LatencyBounds bounds) implements Driver {
  /** More than any device's period asks for. */
  private static final double LONGEST_QUEUE = 1;

  @Override
  public List<String> devices() throws NoSoundException {
    return Natives.library().deviceNames();
  }

  @Override
  public DeviceStream open(@Nullable String name, Speakers speakers) throws NoSoundException {
    AlDevice device;
    try {
      device = AlDevice.open(Natives.library(), name, format, speakers);
    } catch (NoSoundException e) {
      if (name == null) {
        Natives.foundNoDevice();
      }
      throw e;
    }
    DeviceStream stream = null;
    try {
      if (speakers == Speakers.SURROUND) {
        device.findSurround(format);
      }
      device.attach();
      stream =
          device.al.isExtensionPresent("AL_EXT_STATIC_BUFFER")
              ? new AlRing(device, format, RingFeeder.reach(format, bounds, device.period()))
              : new AlQueue(
                  device, format, format.blocks(LONGEST_QUEUE) + QueueFeeder.fadeOutBlocks(format));
      device.detach();
      return stream;
    } finally {
      if (stream == null) {
        device.close();
      }
    }
  }

  @Override
  public boolean movesStreams() {
    return Platform.HAS_SOUND_SERVER;
  }

  /**
   * With its events, OpenAL Soft 1.24 began to keep a list, where it used to make one each time.
   */
  @Override
  public boolean keepsNames() throws NoSoundException {
    return !Platform.IS_MAC
        && Natives.library().isDeviceExtensionPresent(0, "ALC_SOFT_system_events");
  }

  @Override
  public int generation() {
    return Natives.copies();
  }
}
