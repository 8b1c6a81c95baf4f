// Draws a scene: a row for each sound with its plays, and a row for each bus.

import { blank, byId, clamp, colour, timeMarks } from "./dom.js";
import { lost } from "./plays.js";

const GUTTER = 160;
const AXIS = 22;
const ROW = 22;
const BUS_ROW = 28;
const MOST_ROW = 60;
const SHORTEST_SPAN = 0.1;
const canvas = byId("timeline");
const box = byId("timeline-box");
let scene = null;
let rows = [];
let buses = [];
let from = 0;
let span = 1;
export let cursor = 0;

new ResizeObserver(draw).observe(box);

/** Where the cursor is, and how many seconds are shown from when. */
export const place = () => ({ cursor, from, span });

/** With no place to go back to, it shows the whole scene. */
export function showTimeline(rendering, back = { cursor: 0, from: 0, span: Infinity }) {
  scene = rendering;
  box.ariaValueMax = scene.seconds;
  span = Math.max(SHORTEST_SPAN, Math.min(back.span, scene.seconds));
  from = back.from;
  moveCursor(back.cursor);
}

export function showRows(plays, someBuses) {
  rows = [...Map.groupBy(plays, ({ sound }) => sound)].map(([sound, own]) => soundRow(sound, own));
  buses = someBuses;
  canvas.style.height = `${rows.reduce((sum, row) => sum + row.height, AXIS + 4) + buses.length * BUS_ROW}px`;
  box.ariaDescription = [...buses.map(({ name }) => `bus ${name}`), ...rows.map(({ sound }) => sound)].join(", ");
  draw();
}

/** Voices that overlap go in lanes under each other. One that never began is drawn where it was asked for. */
function soundRow(sound, plays) {
  const row = { sound, voices: [], refusals: [], lanes: [] };
  for (const play of plays) {
    if (lost(play, "refused")) {
      row.refusals.push(play.t);
    } else {
      const free = row.lanes.findIndex((last) => last.end <= play.t);
      const voice = { ...play, start: play.start > play.end ? play.t : play.start, lane: free < 0 ? row.lanes.length : free };
      row.lanes[voice.lane] = voice;
      row.voices.push(voice);
    }
  }
  return { ...row, height: clamp(row.lanes.length * 9 + 6, ROW, MOST_ROW) };
}

export function moveCursor(seconds) {
  cursor = clamp(seconds, 0, scene.seconds);
  if (cursor < from || cursor > from + span) from = cursor - span / 10;
  pan(0);
  byId("cursor").textContent = `${cursor.toFixed(2)} s`;
  box.ariaValueNow = cursor.toFixed(2);
}

export const timeAt = (x) => from + (span * Math.max(0, x - GUTTER)) / (canvas.clientWidth - GUTTER);

export function zoom(factor, around = cursor) {
  const next = Math.max(SHORTEST_SPAN, Math.min(span / factor, scene.seconds));
  from = around - ((around - from) * next) / span;
  span = next;
  pan(0);
}

export function pan(share) {
  from = Math.max(0, Math.min(from + share * span, scene.seconds - span));
  draw();
}

function draw() {
  const { pen, width, height } = blank(canvas);
  if (!scene || width <= GUTTER) return;
  const x = (seconds) => GUTTER + ((seconds - from) * (width - GUTTER)) / span;
  const inks = Object.fromEntries(["line", "dim", "text", "well", "voice", "virtual", "unheard", "stolen", "refused", "level"].map((name) => [name, colour(name)]));
  const bar = (ink, start, end, top, size, least = 2) => {
    if (end < from || start > from + span) return;
    const left = Math.max(x(start), GUTTER);
    pen.fillStyle = inks[ink];
    pen.fillRect(left, top, Math.max(least, Math.min(x(end), width) - left), size);
  };
  const label = (text, top, size) => {
    bar("line", from, Infinity, top, 1);
    pen.fillStyle = inks.text;
    pen.fillText(text.length > 22 ? `${text.slice(0, 21)}…` : text, 10, top + size / 2);
  };

  for (const seconds of timeMarks(from, from + span, width - GUTTER)) {
    bar("line", seconds, seconds, 0, height, 1);
    pen.fillStyle = inks.dim;
    pen.fillText(`${seconds} s`, x(seconds) + 4, AXIS / 2);
  }
  let top = AXIS;
  for (const { name, levels } of buses) {
    label(`bus ${name}`, top, BUS_ROW);
    pen.fillStyle = inks.level;
    for (let column = GUTTER; column < width; column++) {
      let level = scene.floor;
      const end = Math.min(levels.length, timeAt(column + 1) / scene.levelSeconds);
      for (let i = Math.floor(timeAt(column) / scene.levelSeconds); i < end; i++) level = Math.max(level, levels[i]);
      pen.fillRect(column, top + BUS_ROW, 1, -(BUS_ROW - 3) * Math.min(1, 1 - level / scene.floor));
    }
    top += BUS_ROW;
  }
  for (const row of rows) {
    label(row.sound, top, row.height);
    const lane = (row.height - 6) / row.lanes.length;
    for (const voice of row.voices) {
      const band = [top + 4 + voice.lane * lane, lane > 3 ? lane - 1 : lane];
      const unheard = lost(voice, "unheard");
      bar(unheard ? "unheard" : "voice", voice.start, voice.end, ...band);
      if (!unheard) for (const [start, end] of voice.silences) bar("virtual", start, Math.min(end, voice.end), ...band);
    }
    for (const voice of row.voices) if (lost(voice, "stolen")) bar("stolen", voice.end, voice.end, top + 3 + voice.lane * lane, lane + 1, 4);
    for (const seconds of row.refusals) bar("refused", seconds, seconds, top + 2, row.height - 3);
    top += row.height;
  }
  bar("text", cursor, cursor, 0, height, 1);
}
