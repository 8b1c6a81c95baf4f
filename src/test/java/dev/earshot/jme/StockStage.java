package dev.earshot.jme;

import com.jme3.audio.lwjgl.LwjglAL;
import com.jme3.audio.lwjgl.LwjglEFX;
import com.jme3.audio.openal.ALAudioRenderer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.locks.LockSupport;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTLoopback;

/** jMonkeyEngine's own renderer on OpenAL Soft's loopback device, which needs no clock. */
final class StockStage extends Stage {
  /** Held, because a logger that is collected forgets its level. */
  private static final Logger LOG = Logger.getLogger(ALAudioRenderer.class.getName());

  static {
    LOG.setLevel(Level.SEVERE);
  }

  private final Loopback loopback = new Loopback();
  private final ALAudioRenderer stock =
      new ALAudioRenderer(new LwjglAL(), loopback, new LwjglEFX()) {
        /** The stage does this thread's work, in step with the sound. */
        @Override
        public void run() {
          while (!Thread.interrupted()) {
            LockSupport.park();
          }
        }
      };

  StockStage() {
    start(stock);
  }

  @Override
  void render(float[] interleaved) {
    if (loopback.paused) {
      Arrays.fill(interleaved, 0);
    } else {
      SOFTLoopback.alcRenderSamplesSOFT(loopback.device, interleaved, interleaved.length / 2);
    }
    stock.updateInDecoderThread(0);
  }

  private static final class Loopback implements com.jme3.audio.openal.ALC {
    long device;
    long context;
    boolean paused;

    @Override
    public void createALC() {
      device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((CharSequence) null);
      int[] format = {
        SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
        SOFTLoopback.ALC_STEREO_SOFT,
        SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
        SOFTLoopback.ALC_FLOAT_SOFT,
        ALC10.ALC_FREQUENCY,
        RATE,
        0
      };
      var capabilities = ALC.createCapabilities(device);
      context = ALC10.alcCreateContext(device, format);
      EXTThreadLocalContext.alcSetThreadContext(context);
      AL.createCapabilities(capabilities);
    }

    @Override
    public void destroyALC() {
      EXTThreadLocalContext.alcSetThreadContext(0);
      AL.setCurrentThread(null);
      ALC10.alcDestroyContext(context);
      ALC10.alcCloseDevice(device);
      context = 0;
    }

    @Override
    public boolean isCreated() {
      return context != 0;
    }

    @Override
    public String alcGetString(int parameter) {
      return ALC10.alcGetString(device, parameter);
    }

    @Override
    public boolean alcIsExtensionPresent(String extension) {
      return ALC10.alcIsExtensionPresent(device, extension);
    }

    @Override
    public void alcGetInteger(int parameter, IntBuffer into, int size) {
      ALC10.alcGetIntegerv(device, parameter, into);
    }

    @Override
    public void alcDevicePauseSOFT() {
      paused = true;
    }

    @Override
    public void alcDeviceResumeSOFT() {
      paused = false;
    }
  }
}
