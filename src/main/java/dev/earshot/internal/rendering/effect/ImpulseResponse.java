package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.pcm.Recording;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A file made ready for convolution: at the output's sample rate, cut up and transformed. */
public final class ImpulseResponse {
  public static final int LONGEST_SECONDS = 10;

  /** The partitions' sizes in blocks. Short ones come first, so that there is no delay. */
  private static final int[] SLICES = {1, 8, SlicedSpectrum.MOST_SLICES};

  /** The resampler's reach to either side, and its table's entries, for each frame. */
  private static final int REACH = 24;

  private static final int FINENESS = 512;

  /** For each of the file's channels, the partitions of each size. */
  private final List<List<SlicedSpectrum[]>> channels = new ArrayList<>();

  /** The file is one in which {@link #fault} finds none. */
  public ImpulseResponse(Recording file, int sampleRate) {
    for (int c = 0; c < file.channels(); c++) {
      float[] response = resampled(file.held(c), (double) file.sampleRate() / sampleRate);
      List<SlicedSpectrum[]> sizes = new ArrayList<>();
      for (int i = 0; i < SLICES.length && Convolver.delay(SLICES[i]) < response.length; i++) {
        int end = i + 1 < SLICES.length ? Convolver.delay(SLICES[i + 1]) : response.length;
        sizes.add(Convolver.partitions(response, SLICES[i], Math.min(end, response.length)));
      }
      channels.add(sizes);
    }
  }

  /** Why a file cannot be an impulse response, or null if it can. */
  public static @Nullable String fault(Recording file) {
    if (file.frames() > (long) LONGEST_SECONDS * file.sampleRate()) {
      return String.format(
          Locale.ROOT,
          "it lasts %.2f s, and the limit for an impulse response is %d s",
          Math.ceil(100.0 * file.frames() / file.sampleRate()) / 100,
          LONGEST_SECONDS);
    }
    return file.isStreamed() ? "an impulse response must fit in the memory budget" : null;
  }

  /** The convolvers whose sum is one of the output's channels. Even channels are on the left. */
  Convolver[] convolvers(int channel) {
    return channels.get(channel % channels.size()).stream()
        .map(Convolver::new)
        .toArray(Convolver[]::new);
  }

  /**
   * Keeps the gain at each frequency, which is not the same as keeping the samples' size.
   *
   * @param step the file's frames for each of the output's
   */
  private static float[] resampled(float[] file, double step) {
    if (step == 1) {
      return file;
    }
    float[] kernel = new float[REACH * FINENESS + 2];
    for (int i = 0; i < kernel.length; i++) {
      kernel[i] = (float) Oversampler.windowedSinc((double) i / FINENESS, REACH);
    }

    double width = Math.max(1, step);
    double reach = REACH * width;
    double fineness = FINENESS / width;
    float[] response = new float[(int) ((file.length + reach) / step) + 1];
    for (int frame = -(int) (reach / step); frame < response.length; frame++) {
      double middle = frame * step;
      int last = (int) Math.min(file.length - 1, middle + reach);
      double sum = 0;
      for (int i = (int) Math.max(0, Math.ceil(middle - reach)); i <= last; i++) {
        double place = Math.abs(i - middle) * fineness;
        int entry = (int) place;
        sum += file[i] * (kernel[entry] + (place - entry) * (kernel[entry + 1] - kernel[entry]));
      }
      // What rings before the first frame joins it: leaving it out would cost bass, and waiting
      // would delay.
      response[Math.max(0, frame)] += (float) (sum * step / width);
    }
    return response;
  }
}
