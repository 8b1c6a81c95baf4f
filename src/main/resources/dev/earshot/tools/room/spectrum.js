// Short-time spectra, for the spectrogram.

/** Gives a function from a frame to the level of each bin around it, in dB of full scale. */
export function analyser(channels, size) {
  const window = Float64Array.from({ length: size }, (_, i) => Math.sin((Math.PI * i) / size) ** 2);
  const cosines = Float64Array.from({ length: size / 2 }, (_, i) => Math.cos((2 * Math.PI * i) / size));
  const sines = Float64Array.from({ length: size / 2 }, (_, i) => -Math.sin((2 * Math.PI * i) / size));
  const reversed = new Uint32Array(size);
  for (let i = 1; i < size; i++) reversed[i] = (reversed[i >> 1] >> 1) | (i & 1 ? size / 2 : 0);
  const re = new Float64Array(size);
  const im = new Float64Array(size);
  const levels = new Float64Array(size / 2);

  return (centre) => {
    // Left is the real part and right the imaginary, so one transform serves both.
    for (let i = 0; i < size; i++) {
      const frame = centre - size / 2 + i;
      const inside = frame >= 0 && frame < channels[0].length;
      re[reversed[i]] = inside ? channels[0][frame] * window[i] : 0;
      im[reversed[i]] = inside ? channels[1][frame] * window[i] : 0;
    }
    for (let half = 1; half < size; half *= 2) {
      const stride = size / (2 * half);
      for (let start = 0; start < size; start += 2 * half) {
        for (let k = 0; k < half; k++) {
          const low = start + k;
          const high = low + half;
          const turnedRe = re[high] * cosines[k * stride] - im[high] * sines[k * stride];
          const turnedIm = re[high] * sines[k * stride] + im[high] * cosines[k * stride];
          re[high] = re[low] - turnedRe;
          im[high] = im[low] - turnedIm;
          re[low] += turnedRe;
          im[low] += turnedIm;
        }
      }
    }
    for (let bin = 0; bin < size / 2; bin++) {
      const mirror = (size - bin) % size;
      const power = re[bin] ** 2 + im[bin] ** 2 + re[mirror] ** 2 + im[mirror] ** 2;
      levels[bin] = 10 * Math.log10((4 * power) / size ** 2 + 1e-20);
    }
    return levels;
  };
}
