package dev.earshot.gdx;

import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.backends.lwjgl3.audio.OpenALLwjgl3Audio;
import dev.earshot.OfflineOutput;
import dev.earshot.support.Clip;
import java.util.function.Consumer;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.SOFTLoopback;

/** A {@code Gdx.audio} whose frames a test steps by hand. */
record Backend(
    com.badlogic.gdx.Audio audio, Runnable update, Consumer<float[]> mix, Runnable release)
    implements AutoCloseable {
  static final int RATE = 48_000;
  private static final int FRAME = RATE / 100;

  /**
   * libGDX's own, opened on the null driver. Its calls go to whichever context is current, so a
   * loopback context with the same source numbers takes them and can be rendered.
   */
  static Backend stock(int sources) {
    OpenALLwjgl3Audio audio = new OpenALLwjgl3Audio(sources, 9, 512);
    long device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((String) null);
    int[] format = {
      SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
      SOFTLoopback.ALC_STEREO_SOFT,
      SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
      SOFTLoopback.ALC_FLOAT_SOFT,
      ALC10.ALC_FREQUENCY,
      RATE,
      0
    };
    long context = ALC10.alcCreateContext(device, format);
    ALC10.alcMakeContextCurrent(context);
    AL10.alGenSources(new int[sources]);
    return new Backend(
        audio,
        audio::update,
        frames -> SOFTLoopback.alcRenderSamplesSOFT(device, frames, frames.length / 2),
        () -> {
          ALC10.alcMakeContextCurrent(0);
          ALC10.alcDestroyContext(context);
          ALC10.alcCloseDevice(device);
        });
  }

  static Backend earshot(int sources) {
    OfflineOutput out = OfflineOutput.stereo(RATE);
    Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
    config.setAudioConfig(sources, 512, 9);
    return of(new DesktopAudio(EarshotAudio.engineBuilder().output(out).open(), config), out);
  }

  static Backend of(EarshotAudio audio, OfflineOutput out) {
    return new Backend(audio, audio::update, out::render, () -> {});
  }

  /** Runs the game's loop, at 100 frames a second. */
  Clip run(double seconds) {
    float[] frame = new float[2 * FRAME];
    float[] all = new float[(int) Math.round(seconds * 100) * frame.length];
    for (int at = 0; at < all.length; at += frame.length) {
      mix.accept(frame);
      update.run();
      System.arraycopy(frame, 0, all, at, frame.length);
    }
    return Clip.ofInterleaved(all);
  }

  /** What is heard once changes have glided in. */
  Clip settled() {
    run(0.2);
    return run(0.1);
  }

  @Override
  public void close() {
    audio.dispose();
    release.run();
  }
}
