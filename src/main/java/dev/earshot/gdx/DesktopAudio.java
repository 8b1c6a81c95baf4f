package dev.earshot.gdx;

import com.badlogic.gdx.audio.AudioRecorder;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.audio.JavaSoundAudioRecorder;
import com.badlogic.gdx.backends.lwjgl3.audio.Lwjgl3Audio;
import com.badlogic.gdx.backends.lwjgl3.audio.mock.MockAudioRecorder;
import dev.earshot.Audio;
import dev.earshot.Internals;
import dev.earshot.internal.planning.bank.Asset;
import dev.earshot.internal.rendering.decode.AudioFiles;
import dev.earshot.openal.OpenAlOutput;
import java.io.IOException;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * What the desktop adds: its configuration, OpenAL's devices, and libGDX's decoders and recorder.
 */
final class DesktopAudio extends EarshotAudio implements Lwjgl3Audio {
  DesktopAudio(Audio engine, Lwjgl3ApplicationConfiguration config) {
    super(
        engine,
        setting(engine, config, "audioDeviceSimultaneousSources", DEFAULT_SOURCES),
        (long) setting(engine, config, "audioDeviceBufferSize", 0)
            * setting(engine, config, "audioDeviceBufferCount", 0));
  }

  /** The configuration has no getters for what {@code setAudioConfig} was given. */
  private static int setting(
      Audio engine, Lwjgl3ApplicationConfiguration config, String name, int otherwise) {
    try {
      Field field = Lwjgl3ApplicationConfiguration.class.getDeclaredField(name);
      field.setAccessible(true);
      return field.getInt(config);
    } catch (ReflectiveOperationException | RuntimeException e) {
      Internals.engine(engine)
          .warnings()
          .once("libGDX", "setAudioConfig is ignored: the field " + name + " cannot be read");
      return otherwise;
    }
  }

  @Override
  Asset salvage(Asset file, IOException fault) throws IOException {
    Asset decoded = new Asset(new DesktopDecoders(file.source()), file.name());
    try {
      AudioFiles.open(decoded.open()).close();
      return decoded;
    } catch (IOException refusedByLibGdxToo) {
      return super.salvage(file, fault);
    }
  }

  /** With no sound device, libGDX gives a recorder that reads nothing. */
  @Override
  public AudioRecorder newAudioRecorder(int samplingRate, boolean isMono) {
    try {
      return new JavaSoundAudioRecorder(samplingRate, isMono);
    } catch (RuntimeException e) {
      if (getAvailableOutputDevices().length > 0) {
        throw e;
      }
      return new MockAudioRecorder();
    }
  }

  /** A device that is absent gives false, and is taken when it comes. */
  @Override
  public boolean switchOutputDevice(@Nullable String deviceIdentifier) {
    if (!(Internals.output(engine()) instanceof OpenAlOutput output)) {
      return super.switchOutputDevice(deviceIdentifier);
    }
    if (deviceIdentifier == null) {
      output.useDefaultDevice();
      return true;
    }
    output.useDevice(deviceIdentifier);
    return OpenAlOutput.devices().contains(deviceIdentifier);
  }

  @Override
  public String[] getAvailableOutputDevices() {
    return Internals.output(engine()) instanceof OpenAlOutput
        ? OpenAlOutput.devices().toArray(new String[0])
        : super.getAvailableOutputDevices();
  }
}
