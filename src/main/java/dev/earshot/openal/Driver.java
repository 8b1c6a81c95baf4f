package dev.earshot.openal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine's devices. Any call may block and allocate. */
interface Driver {
  /** The names of the devices, the default first. */
  List<String> devices() throws NoSoundException;

  /** Opens the named device, or else the default. */
  DeviceStream open(@Nullable String device, Speakers speakers) throws NoSoundException;
}
