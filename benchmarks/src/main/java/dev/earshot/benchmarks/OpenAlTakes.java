package dev.earshot.benchmarks;

import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.lwjgl.openal.AL;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.AL11;
import org.lwjgl.openal.ALC;
import org.lwjgl.openal.ALC10;
import org.lwjgl.openal.ALC11;
import org.lwjgl.openal.EXTEfx;
import org.lwjgl.openal.EXTFloat32;
import org.lwjgl.openal.EXTThreadLocalContext;
import org.lwjgl.openal.SOFTHRTF;
import org.lwjgl.openal.SOFTLoopback;
import org.lwjgl.openal.SOFTOutputLimiter;
import org.lwjgl.openal.SOFTSourceResampler;

/** The same takes through OpenAL Soft's own mixer, which a loopback device runs on this thread. */
final class OpenAlTakes implements Work {
  static final String CUBIC = "Cubic";

  /** Its bsinc24. */
  static final String BEST_SINC = "23rd order Sinc";

  private final Takes.Load load;
  private final String resamplerName;

  OpenAlTakes(Takes.Load load, String resamplerName) {
    this.load = load;
    this.resamplerName = resamplerName;
  }

  @Override
  public Run prepare() {
    long device = SOFTLoopback.alcLoopbackOpenDeviceSOFT((ByteBuffer) null);
    int[] attributes = {
      ALC10.ALC_FREQUENCY,
      RATE,
      SOFTLoopback.ALC_FORMAT_CHANNELS_SOFT,
      SOFTLoopback.ALC_STEREO_SOFT,
      SOFTLoopback.ALC_FORMAT_TYPE_SOFT,
      SOFTLoopback.ALC_FLOAT_SOFT,
      ALC11.ALC_MONO_SOURCES,
      SynthVoices.COUNT,
      SOFTHRTF.ALC_HRTF_SOFT,
      ALC10.ALC_FALSE,
      SOFTOutputLimiter.ALC_OUTPUT_LIMITER_SOFT,
      ALC10.ALC_FALSE,
      0
    };
    long context = ALC10.alcCreateContext(device, attributes);
    EXTThreadLocalContext.alcSetThreadContext(context);
    AL.createCapabilities(ALC.createCapabilities(device));
    startSources();
    if (AL10.alGetError() != AL10.AL_NO_ERROR) {
      throw new IllegalStateException("OpenAL refused the set-up");
    }
    float[] buffer = new float[2 * PULL];
    return new Run(
        Work.pulls(Takes.SECONDS),
        (pull, meter) -> {
          SOFTLoopback.alcRenderSamplesSOFT(device, buffer, PULL);
          meter.add(buffer);
        },
        () -> {
          EXTThreadLocalContext.alcSetThreadContext(0);
          ALC10.alcDestroyContext(context);
          ALC10.alcCloseDevice(device);
        });
  }

  private void startSources() {
    int[] buffers = new int[Takes.FILES];
    AL10.alGenBuffers(buffers);
    for (int i = 0; i < buffers.length; i++) {
      AL10.alBufferData(
          buffers[i], EXTFloat32.AL_FORMAT_MONO_FLOAT32, load.samples(i), load.fileRate());
    }
    int lowpass = EXTEfx.alGenFilters();
    EXTEfx.alFilteri(lowpass, EXTEfx.AL_FILTER_TYPE, EXTEfx.AL_FILTER_LOWPASS);
    EXTEfx.alFilterf(lowpass, EXTEfx.AL_LOWPASS_GAINHF, 0.25f);
    int resampler =
        IntStream.range(0, AL10.alGetInteger(SOFTSourceResampler.AL_NUM_RESAMPLERS_SOFT))
            .filter(
                i ->
                    SOFTSourceResampler.alGetStringiSOFT(
                            SOFTSourceResampler.AL_RESAMPLER_NAME_SOFT, i)
                        .startsWith(resamplerName))
            // A sinc's "fast" form comes before its full one.
            .max()
            .orElseThrow();
    for (Takes.Shot shot : load.shots()) {
      int source = AL10.alGenSources();
      double angle = shot.pan() * Math.PI / 6;
      AL10.alSourcei(source, AL10.AL_BUFFER, buffers[shot.file()]);
      AL10.alSourcei(source, SOFTSourceResampler.AL_SOURCE_RESAMPLER_SOFT, resampler);
      AL10.alSourcei(
          source, EXTEfx.AL_DIRECT_FILTER, load.filtered() ? lowpass : EXTEfx.AL_FILTER_NULL);
      AL10.alSourcef(source, AL10.AL_PITCH, (float) shot.rate());
      AL10.alSourcef(source, AL10.AL_GAIN, (float) Takes.GAIN);
      AL10.alSource3f(
          source, AL10.AL_POSITION, (float) Math.sin(angle), 0, (float) -Math.cos(angle));
      if (load.reverberant()) {
        sendOnlyToReverb(source);
      }
      AL10.alSourcePlay(source);
    }
  }

  private static void sendOnlyToReverb(int source) {
    int reverb = EXTEfx.alGenEffects();
    EXTEfx.alEffecti(reverb, EXTEfx.AL_EFFECT_TYPE, EXTEfx.AL_EFFECT_EAXREVERB);
    EXTEfx.alEffectf(reverb, EXTEfx.AL_EAXREVERB_DECAY_TIME, (float) Takes.REVERB_SECONDS);
    EXTEfx.alEffectf(reverb, EXTEfx.AL_EAXREVERB_GAIN, 1);
    // As loud as Earshot's, which costs no more.
    EXTEfx.alEffectf(reverb, EXTEfx.AL_EAXREVERB_LATE_REVERB_GAIN, 1.85f);
    int slot = EXTEfx.alGenAuxiliaryEffectSlots();
    EXTEfx.alAuxiliaryEffectSloti(slot, EXTEfx.AL_EFFECTSLOT_EFFECT, reverb);
    AL11.alSource3i(source, EXTEfx.AL_AUXILIARY_SEND_FILTER, slot, 0, EXTEfx.AL_FILTER_NULL);
    int mute = EXTEfx.alGenFilters();
    EXTEfx.alFilteri(mute, EXTEfx.AL_FILTER_TYPE, EXTEfx.AL_FILTER_LOWPASS);
    EXTEfx.alFilterf(mute, EXTEfx.AL_LOWPASS_GAIN, 0);
    AL10.alSourcei(source, EXTEfx.AL_DIRECT_FILTER, mute);
  }
}
