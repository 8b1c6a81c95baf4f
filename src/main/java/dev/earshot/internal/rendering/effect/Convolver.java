package dev.earshot.internal.rendering.effect;

import dev.earshot.internal.rendering.dsp.Block;
import java.util.Arrays;

/**
 * Convolves one channel with a stretch of an impulse response that is cut into equal partitions.
 * While one partition's worth of sound comes in, the last is worked on, an equal part in each
 * block.
 */
final class Convolver {
  private final SlicedSpectrum[] response;

  /** The spectra of the latest input, one for each partition, in a ring. */
  private final SlicedSpectrum[] history;

  private final SlicedSpectrum sum;
  private final float[][] overlap;
  private final int slices;
  private final int stages;
  private final int passes;
  private float[][] arriving;
  private float[][] arrived;
  private float[][] finishing;
  private float[][] finished;
  private int newest;
  private int block;

  /** {@code response} is from {@link #partitions}, and may be shared. */
  Convolver(SlicedSpectrum[] response) {
    this.response = response;
    slices = response[0].re.length;
    history = new SlicedSpectrum[response.length];
    Arrays.setAll(history, i -> new SlicedSpectrum(slices));
    sum = new SlicedSpectrum(slices);
    stages = sum.stages();
    passes = 2 * stages + response.length + 2;
    overlap = new float[slices][Block.FRAMES];
    arriving = new float[slices][Block.FRAMES];
    arrived = new float[slices][Block.FRAMES];
    finishing = new float[slices][Block.FRAMES];
    finished = new float[slices][Block.FRAMES];
  }

  /**
   * The frames by which the output is late, and so where its stretch of the response must begin.
   */
  static int delay(int slices) {
    return 2 * (slices - 1) * Block.FRAMES;
  }

  /** The spectra of a response from {@link #delay} up to {@code end}, which is later. */
  static SlicedSpectrum[] partitions(float[] response, int slices, int end) {
    int size = slices * Block.FRAMES;
    int start = delay(slices);
    SlicedSpectrum[] partitions = new SlicedSpectrum[(end - start + size - 1) / size];
    for (int p = 0; p < partitions.length; p++) {
      SlicedSpectrum spectrum = new SlicedSpectrum(slices);
      int first = start + p * size;
      for (int i = 0; i < Math.min(size, end - first); i++) {
        spectrum.re[i / Block.FRAMES][i % Block.FRAMES] = coarse(response[first + i]) / size;
      }
      for (int step = 0; step < spectrum.stages() * slices; step++) {
        spectrum.transform(step / slices, step % slices, false);
      }
      partitions[p] = spectrum;
    }
    return partitions;
  }

  /** Rounds to about -260 dB, so that not even a product of two samples is a denormal. */
  private static float coarse(float x) {
    return (x + 1e-6f) - 1e-6f;
  }

  /** The frames of silence after which nothing is left in it. */
  int memory() {
    return (response.length + 4) * slices * Block.FRAMES;
  }

  /** Adds a block's output to {@code wet}. */
  void process(float[] dry, float[] wet) {
    float[] in = arriving[block];
    for (int i = 0; i < Block.FRAMES; i++) {
      in[i] = coarse(dry[i]);
    }
    block = (block + 1) % slices;
    if (block == 0) {
      float[][] full = arriving;
      arriving = arrived;
      arrived = full;
      newest = (newest + 1) % history.length;
    }

    for (int step = block * passes; step < (block + 1) * passes; step++) {
      work(step / slices, step % slices);
    }

    if (block == slices - 1) {
      float[][] done = finishing;
      finishing = finished;
      finished = done;
    }
    Block.add(finished[(block + 1) % slices], wet);
  }

  /**
   * The passes: take the input, transform it, add each partition's product, transform back,
   * overlap.
   */
  private void work(int pass, int slice) {
    int partition = pass - 1 - stages;
    if (pass == 0) {
      Block.copy(arrived[slice], history[newest].re[slice]);
      Block.clear(history[newest].im[slice]);
      Block.clear(sum.re[slice]);
      Block.clear(sum.im[slice]);
    } else if (partition < 0) {
      history[newest].transform(pass - 1, slice, false);
    } else if (partition < response.length) {
      sum.addProduct(
          history[Math.floorMod(newest - partition, history.length)], response[partition], slice);
    } else if (pass < passes - 1) {
      sum.transform(passes - 2 - pass, slice, true);
    } else {
      Block.copy(sum.re[slice], finishing[slice]);
      Block.add(overlap[slice], finishing[slice]);
      Block.copy(sum.im[slice], overlap[slice]);
    }
  }

  Convolver twin() {
    return new Convolver(response);
  }

  void copyFrom(Convolver other) {
    for (int i = 0; i < history.length; i++) {
      history[i].copyFrom(other.history[i]);
    }
    sum.copyFrom(other.sum);
    Block.copy(other.overlap, overlap);
    Block.copy(other.arriving, arriving);
    Block.copy(other.arrived, arrived);
    Block.copy(other.finishing, finishing);
    Block.copy(other.finished, finished);
    newest = other.newest;
    block = other.block;
  }
}
