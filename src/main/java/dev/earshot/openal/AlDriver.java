package dev.earshot.openal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The real devices. It names no LWJGL type, so it loads without LWJGL and can say so. */
record AlDriver(StreamFormat format) implements Driver {
  /** More than any device's period asks for. */
  private static final double LONGEST_QUEUE = 1;

  static List<String> list() throws NoSoundException {
    Natives.require();
    return AlDevice.names();
  }

  @Override
  public List<String> devices() throws NoSoundException {
    return list();
  }

  @Override
  public DeviceStream open(@Nullable String device, Speakers speakers) throws NoSoundException {
    Natives.require();
    int capacity = format.blocks(LONGEST_QUEUE) + Feed.finishBlocks(format);
    return new AlDeviceStream(
        AlDevice.open(device, format.sampleRate(), speakers), format, capacity);
  }
}
