// The controls that say how a sound is played.

import { blank, byId, clamp, colour, element, offer } from "./dom.js";

const FARTHEST = 200;
const STEPS = 200;
const pad = byId("pad");
const seed = byId("seed");
let onChange;
let params = [];

/** A slider with a box for an exact number. An empty box, where `unset` allows it, leaves the value to the engine. */
class Slider {
  constructor({ name, label = name, min, max, start = null, unset = "", power = 1, places = 2 }) {
    Object.assign(this, { name, min, max, start, power });
    this.box = element("input", { type: "number", step: "any", placeholder: unset, "aria-label": label, "data-name": name });
    this.range = element("input", { type: "range", min: 0, max: STEPS, "aria-label": label, "data-name": name });
    this.row = element("div", { class: "slider" }, element("span", {}, label), this.box, this.range);
    this.range.addEventListener("input", () => {
      this.value = +(min + (max - min) * (this.range.value / STEPS) ** power).toFixed(places);
      changed();
    });
    this.box.addEventListener("change", () => {
      this.value = this.box.value === "" ? start : this.box.valueAsNumber;
      changed();
    });
    this.value = start;
  }

  get value() {
    return this.held;
  }

  set value(value) {
    this.held = value;
    this.box.value = value ?? "";
    const share = value === null ? 0.5 : clamp((value - this.min) / (this.max - this.min || 1), 0, 1);
    if (document.activeElement !== this.range || value === this.start) this.range.value = STEPS * share ** (1 / this.power);
    this.range.ariaValueText = String(value ?? this.box.placeholder);
    this.row.classList.toggle("unset", value === null);
  }
}

const distance = new Slider({ name: "distance", label: "Distance, m", min: 0, max: FARTHEST, start: 0, power: 2 });
const bearing = new Slider({ name: "direction", label: "Direction, ° right", min: -180, max: 180, start: 0, places: 0 });
const frequency = new Slider({ name: "frequency", label: "Frequency, Hz", min: 20, max: 2000, unset: "own", power: 2, places: 1 });
const options = [
  new Slider({ name: "occlusion", label: "Occlusion", min: 0, max: 1, start: 0, places: 3 }),
  new Slider({ name: "intensity", label: "Intensity", min: 0, max: 1, unset: "none", places: 3 }),
  new Slider({ name: "volume", label: "Volume", min: 0, max: 2, unset: "own" }),
  frequency,
];

export function startControls(listener) {
  onChange = listener;
  byId("sliders").append(...[distance, bearing, ...options].map((slider) => slider.row));
  // A sound at the listener has no direction.
  bearing.row.addEventListener("input", () => (distance.value ||= 1), { capture: true });
  for (const id of ["seed", "environment", "mix"]) byId(id).addEventListener("change", changed);
  for (const [id, step] of [["seed-back", -1], ["seed-on", 1]]) {
    byId(id).addEventListener("click", () => {
      seed.value = Math.round(Number(seed.value)) + step;
      changed();
    });
  }
  byId("reset").addEventListener("click", () => {
    for (const slider of [distance, bearing, ...options, ...params]) slider.value = slider.start;
    seed.value = 1;
    byId("environment").selectedIndex = byId("mix").selectedIndex = 0;
    changed();
  });
  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    drag(event);
  });
  pad.addEventListener("pointermove", (event) => pad.hasPointerCapture(event.pointerId) && drag(event));
  new ResizeObserver(drawPad).observe(pad);
}

export function showMixes(mixes) {
  offer(byId("mix"), [["", "default"], ...mixes.map((mix) => [mix, mix])]);
}

/** Shows a sound's parameters; with `keep`, those that were moved stay where they are. */
export function showParams(sound, keep) {
  const moved = new Map(keep ? params.filter((old) => old.value !== old.start).map((old) => [old.name, old.value]) : []);
  params = (sound?.params ?? []).map(({ name, min, max, drawn }) => {
    const places = clamp(3 - Math.floor(Math.log10(max - min || 1)), 0, 8);
    const slider = new Slider({ name, min, max, places, start: drawn ? null : (min + max) / 2, unset: "own" });
    if (moved.has(name)) slider.value = moved.get(name);
    return slider;
  });
  byId("params").replaceChildren(...params.map((slider) => slider.row));
  byId("params-title").hidden = params.length === 0;
  frequency.row.hidden = !sound?.followsFrequency;
  if (!keep) frequency.value = null;
}

const moved = (sliders) => sliders.filter(({ value }) => value !== null).map(({ name, value }) => [name, value]);

/** What the criteria take; they place the sound for themselves. */
export function subject() {
  const mix = byId("mix").value || undefined;
  return { seed: Number(seed.value), mix, params: Object.fromEntries(moved(params)), ...Object.fromEntries(moved([frequency])) };
}

export function wish() {
  const position = distance.value ? spot(distance.value) : undefined;
  return { ...subject(), ...Object.fromEntries(moved(options)), position, environment: byId("environment").value };
}

function spot(reach) {
  const angle = (bearing.value * Math.PI) / 180;
  return [reach * Math.sin(angle), 0, -reach * Math.cos(angle)];
}

function changed() {
  drawPad();
  onChange();
}

// The pad's radius grows as the cube root of the distance, so that the near metres have room.
const padRadius = () => pad.clientHeight / 2 - 6;
const onPad = (metres) => padRadius() * Math.cbrt(Math.min(metres / FARTHEST, 1));

function drag(event) {
  const x = event.offsetX - pad.clientWidth / 2;
  const y = event.offsetY - pad.clientHeight / 2;
  distance.value = +(FARTHEST * Math.min(Math.hypot(x, y) / padRadius(), 1) ** 3).toFixed(1);
  bearing.value = Math.round((Math.atan2(x, -y) * 180) / Math.PI);
  changed();
}

function drawPad() {
  const { pen, width, height } = blank(pad);
  if (!width) return;
  pen.translate(width / 2, height / 2);
  pen.strokeStyle = colour("line");
  pen.fillStyle = colour("dim");
  for (const metres of [10, 50, FARTHEST]) {
    pen.beginPath();
    pen.arc(0, 0, onPad(metres), 0, 2 * Math.PI);
    pen.stroke();
    pen.fillText(`${metres} m`, onPad(metres) * 0.72 + 4, onPad(metres) * 0.72 + 2);
  }
  pen.fill(new Path2D("M0 -8L6 6L0 3L-6 6Z"));
  const [x, , z] = spot(onPad(distance.value));
  pen.fillStyle = colour("voice");
  pen.beginPath();
  pen.arc(x, z, 4.5, 0, 2 * Math.PI);
  pen.fill();
}
