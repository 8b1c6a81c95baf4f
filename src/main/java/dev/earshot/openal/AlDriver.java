package dev.earshot.openal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real devices. It names no LWJGL type, so it loads without LWJGL and can say so. */
record AlDriver(StreamFormat format, LatencyBounds bounds) implements Driver {
  /** More than any device's period asks for. */
  private static final double LONGEST_QUEUE = 1;

  /** In seconds. A wireless device may have to be woken. */
  private static final double LONGEST_OPEN = 10;

  @Override
  public List<String> devices() throws NoSoundException {
    return Natives.library().deviceNames();
  }

  @Override
  public DeviceStream open(@Nullable String name, Speakers speakers) throws NoSoundException {
    AlLibrary al = Natives.library();
    return al.blocking.ask(() -> open(al, name, speakers), LONGEST_OPEN, DeviceStream::close);
  }

  private DeviceStream open(AlLibrary al, @Nullable String name, Speakers speakers)
      throws NoSoundException {
    AlDevice device;
    try {
      device = AlDevice.open(al, name, format, speakers);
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

  /** Until 1.24.2, OpenAL Soft numbered the devices afresh for each list. */
  @Override
  public boolean keepsNames() throws NoSoundException {
    String version = Natives.library().version();
    return !Platform.IS_MAC && !version.matches("|1\\.(1\\d|2[0-3])\\..*|1\\.24\\.[01]");
  }

  @Override
  public int generation() {
    return Natives.copies();
  }
}
