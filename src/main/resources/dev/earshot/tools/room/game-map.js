// A running game from above, or a 2D game as on its screen: listeners, sounds, rooms and portals. Places are in metres.

import { blank, clamp, colour, element, setText } from "./dom.js";

const MARGIN = 18;
const LEAST_REACH = 8;

/** A level wider than this is not shown whole; the map follows the listener instead. */
const WIDEST_FITTED = 150;
const LOSS_SECONDS = 1.5;

/** Round lengths, for the scale. */
const roundDown = (most) => [5, 2, 1].map((n) => n * 10 ** Math.floor(Math.log10(most))).find((size) => size <= most);

export class GameMap {
  #canvas = element("canvas", { role: "img" });
  #where = element("span", { class: "hint where" });
  frame = element("div", { class: "map" }, this.#canvas);
  controls = [
    this.#where,
    this.#button("−", "Zoom out", "-", () => this.#reach * 2),
    this.#button("+", "Zoom in", "+=", () => this.#reach / 2),
    this.#button("Fit", "Choose the scale by itself", "f", () => null),
  ];

  /** The metres from the middle to the nearer edge: as last drawn, and as the user chose. */
  #reach = LEAST_REACH;
  #chosen = null;
  #redraw = () => {};

  #button(text, label, key, reach) {
    const button = element("button", { "aria-label": label, title: label, "data-key": key }, text);
    button.addEventListener("click", () => {
      this.#chosen = reach() && clamp(reach(), 0.5, 1e5);
      this.#redraw();
    });
    return button;
  }

  show(report, plan) {
    this.#redraw = () => this.show(report, plan);
    const { pen, width, height } = blank(this.#canvas);
    const [listener] = report.listeners;
    const { centre, scale } = this.#frame(report, plan, Math.max(1, width / 2 - MARGIN), Math.max(1, height / 2 - MARGIN));
    const drawing = new Drawing(pen, ({ x, z }) => [width / 2 + (x - centre.x) * scale, height / 2 + (z - centre.z) * scale], scale, width, height);
    const placed = report.voices.filter(({ at }) => at.length);
    for (const box of plan.boxes) drawing.room(box, listener);
    for (const portal of plan.portals) drawing.portal(portal, Object.hasOwn(report.open, portal.name) ? report.open[portal.name] : portal.open);
    for (const voice of placed) drawing.voice(voice);
    for (const loss of report.losses) if (loss.at && report.time - loss.time < LOSS_SECONDS) drawing.loss(loss);
    for (const each of report.listeners) drawing.listener(each, report.listeners.length > 1);
    drawing.finish();
    setText(this.#where, `Listener at ${inGameUnits(listener.at, plan)}${plan.boxes.length ? `, in ${listener.room}` : ""}`);
    this.#canvas.ariaLabel = `Listeners: ${report.listeners.length}. Sounds: ${placed.length}. Rooms: ${new Set(plan.boxes.map(({ room }) => room)).size}. Portals: ${plan.portals.length}.`;
  }

  /** Shows a small level whole, and otherwise the listener with what it hears. */
  #frame({ listeners, voices }, { boxes }, across, down) {
    const nearer = Math.min(across, down);
    const corners = [...boxes.flatMap(({ low, high }) => [low, high]), ...listeners.map(({ at }) => at)];
    const span = (axis) => corners.reduce(([low, high], point) => [Math.min(low, point[axis]), Math.max(high, point[axis])], [Infinity, -Infinity]);
    const [[left, right], [top, bottom]] = [span("x"), span("z")];
    if (!this.#chosen && boxes.length && Math.max(right - left, bottom - top) <= WIDEST_FITTED) {
      const scale = Math.min((2 * across) / Math.max(1, right - left), (2 * down) / Math.max(1, bottom - top));
      this.#reach = nearer / scale;
      return { centre: { x: (left + right) / 2, z: (top + bottom) / 2 }, scale };
    }
    const centre = listeners[0].at;
    const heard = [...voices.filter(({ state }) => state !== "virtual").map(({ at }) => at[0]), ...listeners.map(({ at }) => at)];
    const needed = Math.max(LEAST_REACH, ...heard.filter(Boolean).map(({ x, z }) => Math.max(Math.abs(x - centre.x), Math.abs(z - centre.z))));
    // It widens at once and narrows slowly, so that short sounds do not shake it.
    this.#reach = this.#chosen ?? Math.max(needed, this.#reach * 0.997);
    return { centre, scale: nearer / this.#reach };
  }
}

function inGameUnits({ x, y, z }, { mode, unitsPerMetre }) {
  return (mode === "xy" ? [x, -z] : [x, y, z]).map((metres) => +(metres * unitsPerMetre).toFixed(1) + 0).join(", ");
}

/** One frame. Labels go on last, the latest first, and one that would cover another is left out. */
class Drawing {
  #labels = [];
  #colours = Object.fromEntries(["text", "dim", "well", "voice", "virtual", "level", "stolen", "refused"].map((name) => [name, colour(name)]));

  constructor(pen, place, scale, width, height) {
    Object.assign(this, { pen, place, scale, width, height });
  }

  #begin(name, alpha = 1, lineWidth = 1) {
    Object.assign(this.pen, { fillStyle: this.#colours[name], strokeStyle: this.#colours[name], globalAlpha: alpha, lineWidth });
    this.pen.beginPath();
  }

  #label(text, x, y, name) {
    if (x > -MARGIN && x < this.width + MARGIN && y > 0 && y < this.height) this.#labels.push({ text: text.slice(0, 32), x, y, name });
  }

  /** A room on another storey is faint. */
  room({ room, low, high }, listener) {
    const [[left, top], [right, bottom]] = [low, high].map((corner) => this.place(corner).map((pixel) => clamp(pixel, -9, 9999)));
    const level = low.y <= listener.at.y && listener.at.y <= high.y;
    this.#begin("level", room === listener.room ? 0.16 : level ? 0.05 : 0);
    this.pen.fillRect(left, top, right - left, bottom - top);
    this.#begin("dim", level ? 0.7 : 0.2);
    this.pen.strokeRect(left, top, right - left, bottom - top);
    if (level && right - left > 30 && right > 30 && bottom > 16) this.#label(room, Math.max(left, 0) + 4, Math.max(top, 0) + 9, "dim");
  }

  portal({ name, at, width }, open) {
    const [x, y] = this.place(at);
    const size = clamp((width * this.scale) / 2, 4, 40);
    this.#begin("level", 1, 1.5);
    this.pen.strokeRect(x - size, y - size, 2 * size, 2 * size);
    this.pen.fillRect(x - size, y - size, 2 * size, 2 * size * (1 - open));
    this.#label(`${name} ${open >= 1 ? "open" : open <= 0 ? "shut" : `${Math.round(100 * open)}%`}`, x + size + 4, y - size - 3, "level");
  }

  /** A louder sound is larger, and a virtual one is hollow. */
  voice({ sound, state, level = 0, at }) {
    const points = at.map(this.place);
    const [x, y] = points[0];
    const radius = 3 + 4 * clamp(1 + Math.log10(level) / 3, 0, 1);
    this.#begin(state === "virtual" ? "dim" : "voice", state === "playing" ? 0.9 : 0.55, 1.5);
    if (points.length > 1) for (const point of points) this.pen.lineTo(...point);
    else this.pen.arc(x, y, radius, 0, 2 * Math.PI);
    if (points.length > 1 || state === "virtual") this.pen.stroke();
    else this.pen.fill();
    this.#label(sound, x + radius + 3, y, state === "virtual" ? "dim" : "voice");
  }

  loss({ sound, stolen, at }) {
    const [x, y] = this.place(at);
    const name = stolen ? "stolen" : "refused";
    this.#begin(name, 1, 2);
    for (const side of [-4, 4]) {
      this.pen.moveTo(x - 4, y + side);
      this.pen.lineTo(x + 4, y - side);
    }
    this.pen.stroke();
    this.#label(sound, x + 8, y, name);
  }

  /** An arrow that points ahead. If distances count from elsewhere than the ears, a line leads there. */
  listener({ index, at, ears, right }, numbered) {
    const [x, y] = this.place(ears);
    const turn = Math.atan2(right.z, right.x);
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
    this.#begin("text");
    this.pen.moveTo(...this.place(at));
    this.pen.lineTo(x, y);
    this.pen.stroke();
    this.#begin("text");
    for (const [across, back] of [[0, -9], [6, 7], [0, 3], [-6, 7]]) this.pen.lineTo(x + across * cos - back * sin, y + across * sin + back * cos);
    this.pen.fill();
    if (numbered) this.#label(String(index), x + 9, y, "text");
  }

  finish() {
    const metres = roundDown(80 / this.scale);
    const bottom = this.height - 8;
    this.#begin("dim");
    this.pen.fillRect(8, bottom, metres * this.scale, 1.5);
    this.#label(`${metres} m`, 12 + metres * this.scale, bottom, "dim");
    const taken = [];
    for (const { text, x, y, name } of this.#labels.reverse()) {
      const wide = this.pen.measureText(text).width;
      const left = Math.min(x, this.width - wide - 2);
      if (taken.some((other) => Math.abs(other.y - y) < 11 && left < other.right && other.left < left + wide)) continue;
      taken.push({ left, right: left + wide, y });
      this.#begin("well", 0.7);
      this.pen.fillRect(left - 1, y - 6, wide + 2, 12);
      this.#begin(name);
      this.pen.fillText(text, left, y);
    }
  }
}
