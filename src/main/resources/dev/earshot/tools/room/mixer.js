// The mixer: a row for each bus, with its meter, loudness, fader, mute, solo and effects.

import { SETTLE_MILLIS, inOrder } from "./changes.js";
import { arrange, clamp, element, setText } from "./dom.js";

const FLOOR_DB = -60;
const FADER = { min: -60, max: 12, step: 0.5 };

const SILENCERS = {
  mute: "muted here",
  solo: "not soloed",
  pause: "paused",
  hidden: "game hidden",
  game: "muted by the game",
  player: "off in the player's settings",
  volume: "volume 0",
};

/** A report leaves a silent level out. */
export const decibels = (level) => (level > -100 ? level.toFixed(1).replace(/^-(?=0\.0)/, "").replace("-", "−") : "−∞");
const percent = (level) => `${100 * clamp(1 - (level ?? FLOOR_DB) / FLOOR_DB, 0, 1)}%`;
const short = (value) => String(+value.toPrecision(3));

class Strip {
  #movedAt = -Infinity;
  #chainShown = "";

  constructor(name, send) {
    const cell = (kind) => element("td", { class: `number ${kind}` });
    const toggle = (field, letter, label) => {
      const button = element("button", { class: field, title: label, "aria-label": `${label} ${name}` }, letter);
      button.addEventListener("click", () => {
        button.ariaPressed = button.ariaPressed !== "true";
        this.#movedAt = performance.now();
        send({ bus: name, [field]: button.ariaPressed === "true" });
      });
      return button;
    };
    this.mute = toggle("mute", "M", "Mute");
    this.solo = toggle("solo", "S", "Solo");
    this.fader = element("input", { class: "fader", type: "range", ...FADER, title: "Double-click for 0 dB", "aria-label": `Fader of ${name}, in dB` });
    const move = () => {
      const level = this.fader.valueAsNumber;
      this.#movedAt = performance.now();
      this.#showFader();
      send({ bus: name, volume: level > FADER.min ? 10 ** (level / 20) : 0 });
    };
    this.fader.addEventListener("input", move);
    this.fader.addEventListener("dblclick", () => {
      this.fader.value = 0;
      move();
    });
    this.trim = element("output", { "aria-live": "off" });
    this.title = element("th", { scope: "row", title: name }, name);
    this.bars = { peak: element("i", { class: "to-peak" }), rms: element("i", { class: "to-rms" }), held: element("i", { class: "held" }) };
    this.why = element("span", { class: "why" });
    this.chain = element("div", { class: "chain" });
    this.numbers = { gain: cell("gain"), heldPeak: cell("peak"), rms: cell("rms"), shortTerm: cell("loudness") };
    this.row = element(
      "tr",
      { "data-bus": name },
      this.title,
      element("td", { class: "switches" }, this.mute, this.solo),
      element("td", {}, element("div", { class: "trim" }, this.fader, this.trim)),
      element("td", {}, element("div", { class: "meter" }, ...Object.values(this.bars), this.why), this.chain),
      ...Object.values(this.numbers),
    );
  }

  show(bus) {
    this.title.style.paddingLeft = `${10 + 10 * Math.min(bus.depth, 5)}px`;
    if (performance.now() - this.#movedAt > SETTLE_MILLIS) {
      this.mute.ariaPressed = bus.mute;
      this.solo.ariaPressed = bus.solo;
      this.fader.value = Math.max(FADER.min, 20 * Math.log10(bus.volume));
      this.#showFader();
    }
    this.bars.peak.style.width = percent(bus.peak);
    this.bars.rms.style.width = percent(bus.rms);
    this.bars.held.style.left = percent(bus.heldPeak);
    this.bars.held.hidden = !(bus.heldPeak > FLOOR_DB);
    this.row.classList.toggle("over", bus.heldPeak > 0);
    this.row.classList.toggle("unheard", Boolean(bus.silencedBy));
    setText(this.why, SILENCERS[bus.silencedBy] ?? "");
    for (const [field, cell] of Object.entries(this.numbers)) setText(cell, decibels(bus[field]));
    this.#showChain(bus);
  }

  #showFader() {
    const level = this.fader.valueAsNumber;
    setText(this.trim, `${level > 0 ? "+" : ""}${decibels(level > FADER.min ? level : null)}`);
    this.trim.className = level === 0 ? "" : "moved";
  }

  #showChain({ effects, sends, duckedBy }) {
    const chain = JSON.stringify([effects, sends, duckedBy]);
    if (chain === this.#chainShown) return;
    this.#chainShown = chain;
    const chip = (kind, name, detail) => element("span", { class: kind, title: `${name} ${detail}` }, element("b", {}, name), ` ${detail}`);
    const listed = (numbers) => Object.entries(numbers).map(([name, value]) => `${name} ${short(value)}`).join(", ");
    this.chain.replaceChildren(
      ...effects.map(({ name, numbers }) => chip("effect", name, listed(numbers))),
      ...Object.entries(sends).map(([target, level]) => chip("send", `→ ${target}`, `${decibels(20 * Math.log10(level))} dB`)),
      ...duckedBy.map((by) => chip("duck", `ducks under ${by}`, "")),
    );
  }
}

export class Mixer {
  #strips = new Map();
  #rows = element("tbody", {});
  #loudness = element("p", { class: "mixer-loudness" });
  #send;

  /** `send` takes a change to the engine, and gives a promise. */
  constructor(container, send) {
    this.#send = inOrder(send);
    const button = (reset, label, title) => {
      const made = element("button", { class: `reset-${reset}`, title }, label);
      made.addEventListener("click", () => this.#change({ reset }));
      return made;
    };
    const heads = [
      ["Bus", ""],
      ["", ""],
      ["Fader", "On top of the volumes that the bank, the game and the player set"],
      ["Level, −60 to 0 dB", "RMS, peak, and the peak of the last 3 seconds"],
      ["Gain", "Volumes, snapshots, ducking and the fader together, in dB"],
      ["Peak", "Of the last 3 seconds, in dBFS"],
      ["RMS", "Of the last 300 ms, in dBFS"],
      ["LUFS", "Short-term loudness: the last 3 seconds"],
    ];
    const head = element("thead", {}, element("tr", {}, ...heads.map(([label, title]) => element("th", { scope: "col", title }, label))));
    container.classList.add("mixer");
    container.append(
      element("div", { class: "bar" }, this.#loudness, button("loudness", "Restart meters", "Measure the integrated loudness from now"), button("mix", "Reset mix", "Take back every fader, mute and solo")),
      element("div", { class: "mixer-rows" }, element("table", {}, head, this.#rows)),
    );
  }

  #change(change) {
    this.#send(JSON.stringify([change.bus, change.reset, Object.keys(change)]), change);
  }

  show(buses) {
    this.#strips = new Map(buses.map(({ name }) => [name, this.#strips.get(name) ?? new Strip(name, (change) => this.#change(change))]));
    arrange(this.#rows, [...this.#strips.values()].map(({ row }) => row));
    for (const bus of buses) this.#strips.get(bus.name).show(bus);
    const [master] = buses;
    setText(this.#loudness, master ? `LUFS  momentary ${decibels(master.momentary).padEnd(5)}  integrated ${decibels(master.integrated)}` : "");
  }
}
