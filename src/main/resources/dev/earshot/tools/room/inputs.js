// The kinds of control. Each has a `row` to show, a `value` and the `start` that Reset gives it.
// `describe` takes its settings, at first and again after a save, and leaves alone what is being typed.

import { clamp, element, offer } from "./dom.js";

const STEPS = 200;
const ANY = { min: -1e12, max: 1e12 };

const written = (number) => number.toLocaleString("en").replace("-", "−");

/** A box for a number. One that is out of bounds becomes the nearest within them, and `note` says so. */
export class NumberBox {
  #shown = "";

  constructor(box, note, onChange) {
    Object.assign(this, { box, note, bounds: ANY, start: null, isWhole: false });
    note.id = `${box.id}-note`;
    box.setAttribute("aria-describedby", note.id);
    box.addEventListener("change", () => this.#take(onChange));
    // Text that is no number may bring no change. It is left as it is while the user is in another window.
    box.addEventListener("blur", () => document.activeElement !== box && this.#take(onChange));
  }

  #take(onChange) {
    const { box, bounds } = this;
    if (box.validity.badInput) {
      this.value = this.value;
      this.note.textContent = "That was not a number.";
    } else if (box.value !== this.#shown) {
      const typed = box.value === "" ? null : box.valueAsNumber;
      this.value = typed === null ? this.start : clamp(this.isWhole ? Math.round(typed) : typed, bounds.min, bounds.max);
      if (typed !== null && typed !== this.value) this.note.textContent = `${this.#rule(typed)}, so ${written(typed)} became ${written(this.value)}.`;
      onChange();
    }
  }

  #rule(typed) {
    const { min, max } = this.bounds;
    if (typed >= min && typed <= max) return "It is a whole number";
    if (max >= ANY.max) return typed < min ? `It is ${written(min)} or more` : `It is ${written(max)} at most`;
    return `It is from ${written(min)} to ${written(max)}`;
  }

  get value() {
    return this.held;
  }

  set value(value) {
    this.held = value;
    this.box.value = value ?? "";
    this.#shown = this.box.value;
    this.note.textContent = "";
  }
}

/** A slider with a box for an exact number. An empty box, where `start` is null, leaves the value to the engine. */
export class Slider extends NumberBox {
  constructor(id, onChange) {
    super(element("input", { id: `box-${id}`, type: "number", step: "any" }), element("small", { class: "bounds", role: "alert" }), onChange);
    this.label = element("span", {});
    this.range = element("input", { id: `range-${id}`, type: "range", min: 0, max: STEPS });
    this.row = element("div", { class: "slider" }, this.label, this.box, this.range, this.note);
    this.range.addEventListener("input", () => {
      const { min, max, power, places } = this;
      this.value = +(min + (max - min) * (this.range.value / STEPS) ** power).toFixed(places);
      onChange();
    });
  }

  describe({ name, label = name, min, max, bounds = ANY, start = null, unset = "", power = 1, places = placesFor(max - min) }) {
    const followsStart = this.value === undefined || (this.value === this.start && start !== this.start && document.activeElement !== this.box);
    Object.assign(this, { name, min, max, bounds, start, power, places });
    this.label.textContent = this.box.ariaLabel = this.range.ariaLabel = label;
    this.box.dataset.name = this.range.dataset.name = name;
    this.box.placeholder = unset;
    if (followsStart) this.value = start;
    else this.#slide();
    return this;
  }

  get value() {
    return super.value;
  }

  set value(value) {
    super.value = value;
    this.#slide();
  }

  #slide() {
    const { value, min, max, range } = this;
    const share = value === null ? 0.5 : clamp((value - min) / (max - min || 1), 0, 1);
    if (document.activeElement !== range || value === this.start) range.value = STEPS * share ** (1 / this.power);
    range.ariaValueText = String(value ?? this.box.placeholder);
    this.row.classList.toggle("unset", value === null);
  }
}

const placesFor = (span) => clamp(3 - Math.floor(Math.log10(span || 1)), 0, 8);

/** One of some values, or null. */
export class Choice {
  constructor(id, onChange) {
    this.label = element("span", {});
    this.select = element("select", { id: `choice-${id}` });
    this.row = element("label", { class: "choice" }, this.label, this.select);
    this.select.addEventListener("change", onChange);
  }

  describe({ name, label = name, choices, start, unset = "none" }) {
    const isNew = this.name === undefined;
    Object.assign(this, { name, start });
    this.label.textContent = label;
    this.select.dataset.name = name;
    offer(this.select, [["null", unset], ...choices.map((value) => [JSON.stringify(value), String(value)])]);
    if (isNew) this.value = start;
    return this;
  }

  get value() {
    return JSON.parse(this.select.value || "null");
  }

  set value(value) {
    this.select.value = JSON.stringify(value);
    if (this.select.selectedIndex < 0) this.select.selectedIndex = 0;
  }
}

/** Any text; null when empty. */
export class TextBox {
  constructor(id, onChange) {
    this.label = element("span", {});
    this.box = element("input", { id: `text-${id}`, type: "text", autocomplete: "off" });
    this.row = element("label", { class: "choice" }, this.label, this.box);
    this.box.addEventListener("change", onChange);
  }

  describe({ name, start }) {
    if (this.name === undefined) this.value = start;
    Object.assign(this, { name, start });
    this.label.textContent = this.box.dataset.name = name;
    return this;
  }

  get value() {
    return this.box.value || null;
  }

  set value(value) {
    this.box.value = value ?? "";
  }
}
