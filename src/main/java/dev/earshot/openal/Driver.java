package dev.earshot.openal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The machine's devices. Any call may block and allocate. */
interface Driver {
  /** The names of the devices, the default first. */
  List<String> devices() throws NoSoundException;

  /** Opens the named device, or else the default. */
  DeviceStream open(@Nullable String device, Speakers speakers) throws NoSoundException;

  /**
   * Whether a stream may be moved without a word: to the default when its device goes, and with the
   * default when that was its device. Sound servers do both.
   */
  boolean movesStreams();

  /** Whether a device keeps its name, such as "Headset #2", when its namesake goes. */
  boolean keepsNames() throws NoSoundException;

  /** Changes when the sound system has started anew, so that earlier failures say nothing. */
  int generation();
}
