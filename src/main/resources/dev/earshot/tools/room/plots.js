// The waveform and the spectrogram of a rendering.

import { blank, byId, clamp, colour, timeMarks } from "./dom.js";
import { analyser } from "./spectrum.js";

const GUTTER = 44;
const AXIS = 18;
const WAV_HEADER = 44;
const LOWEST = 40;
const HIGHEST = 20000;
const RANGE_DB = 66;
const TAIL_DB = 54;
const HEAT = [[11, 13, 18], [30, 38, 92], [36, 110, 150], [95, 212, 192], [250, 248, 190]];
let sound = null;

new ResizeObserver(draw).observe(byId("plots"));

/** Draws one of the engine's 16-bit stereo files; with none it clears. */
export async function plot(wav) {
  sound = null;
  if (wav && wav.size > WAV_HEADER) {
    const bytes = await wav.arrayBuffer();
    const samples = audible(new Int16Array(bytes, WAV_HEADER));
    const channels = [0, 1].map((side) => new Float32Array(samples.length / 2).map((_, i) => samples[2 * i + side] / 32768));
    const rate = new DataView(bytes).getUint32(24, true);
    sound = { channels, rate, frames: channels[0].length, seconds: channels[0].length / rate };
  }
  draw();
}

/** Leaves out the end of a reverb's tail, which would squeeze a short sound into a corner. */
function audible(samples) {
  const floor = samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0) * 10 ** (-TAIL_DB / 20);
  const frames = Math.floor(samples.findLastIndex((x) => Math.abs(x) >= floor) / 2) + 1;
  return samples.subarray(0, 2 * Math.ceil(frames * 1.05));
}

export function movePlayhead(seconds) {
  const line = byId("playhead");
  line.hidden = seconds === null || !sound;
  if (!line.hidden) line.style.left = `${GUTTER + ((byId("plots").clientWidth - GUTTER) * seconds) / sound.seconds}px`;
}

function draw() {
  const waveform = blank(byId("waveform"));
  const spectrogram = blank(byId("spectrogram"));
  if (!sound || spectrogram.width <= GUTTER || spectrogram.height <= AXIS) return;
  drawWaveform(waveform);
  drawSpectrogram(spectrogram);
}

function drawWaveform({ pen, width, height }) {
  const columns = width - GUTTER;
  const peak = Math.max(1e-3, ...sound.channels.map((samples) => samples.reduce((most, x) => Math.max(most, Math.abs(x)), 0)));
  const scale = (height / 4 - 4) / peak;
  sound.channels.forEach((samples, side) => {
    const middle = (height * (1 + 2 * side)) / 4;
    pen.fillStyle = colour("dim");
    pen.fillText("LR"[side], GUTTER - 14, middle);
    pen.fillStyle = colour("voice");
    for (let x = 0; x < columns; x++) {
      let low = Infinity;
      let high = -Infinity;
      const end = Math.ceil(((x + 1) * sound.frames) / columns);
      for (let i = Math.floor((x * sound.frames) / columns); i < end; i++) {
        low = Math.min(low, samples[i]);
        high = Math.max(high, samples[i]);
      }
      pen.fillRect(GUTTER + x, middle - high * scale - 0.5, 1, (high - low) * scale + 1);
    }
  });
}

function drawSpectrogram({ pen, width, height }) {
  const columns = width - GUTTER;
  const rows = height - AXIS;
  pen.drawImage(heatMap(columns, rows), GUTTER, 0);
  pen.fillStyle = colour("dim");
  for (const seconds of timeMarks(0, sound.seconds, columns)) {
    const x = GUTTER + (columns * seconds) / sound.seconds;
    pen.fillRect(x, rows, 1, 5);
    if (x < width - 40) pen.fillText(`${seconds} s`, x + 4, rows + AXIS / 2);
  }
  pen.textAlign = "right";
  for (const [hertz, label] of [[100, "100"], [300, "300"], [1000, "1k"], [3000, "3k"], [10000, "10k"]]) {
    pen.fillText(label, GUTTER - 7, rows * (1 - Math.log(hertz / LOWEST) / Math.log(HIGHEST / LOWEST)));
  }
}

function heatMap(columns, rows) {
  const size = sound.seconds < 0.25 ? 512 : sound.seconds < 2 ? 1024 : 2048;
  const spectrumAt = analyser(sound.channels, size);
  const bins = Float64Array.from({ length: rows + 1 }, (_, y) => (LOWEST * (HIGHEST / LOWEST) ** (1 - y / rows) * size) / sound.rate);
  const cells = new Float32Array(columns * rows);
  for (let x = 0; x < columns; x++) {
    const levels = spectrumAt(Math.round(((x + 0.5) * sound.frames) / columns));
    for (let y = 0; y < rows; y++) {
      const below = Math.floor(bins[y + 1]);
      let level = levels[below] + (bins[y + 1] - below) * (levels[below + 1] - levels[below]);
      for (let bin = below + 1; bin < bins[y]; bin++) level = Math.max(level, levels[bin]);
      cells[y * columns + x] = level;
    }
  }
  const floor = cells.reduce((most, level) => Math.max(most, level), -50) - RANGE_DB;
  const image = new ImageData(columns, rows);
  cells.forEach((level, i) => {
    const heat = clamp((level - floor) / RANGE_DB, 0, 0.999) * (HEAT.length - 1);
    const step = Math.floor(heat);
    for (let c = 0; c < 3; c++) image.data[4 * i + c] = HEAT[step][c] + (heat - step) * (HEAT[step + 1][c] - HEAT[step][c]);
    image.data[4 * i + 3] = 255;
  });
  const canvas = new OffscreenCanvas(columns, rows);
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
