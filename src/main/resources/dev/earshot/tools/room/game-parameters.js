// A running game's parameters. One that is moved here is held, whatever the game sets, until it is released.

import { SETTLE_MILLIS, inOrder } from "./changes.js";
import { arrange, element, setText } from "./dom.js";

const short = (value) => (value === undefined ? "" : String(+value.toPrecision(5)));

class Parameter {
  #movedAt = -Infinity;
  #typing = false;
  #min = Infinity;
  #max = -Infinity;

  constructor(name, send) {
    this.slider = element("input", { type: "range", step: "any", "aria-label": name });
    this.box = element("input", { type: "number", step: "any", placeholder: "not set", "aria-label": `${name}, as a number` });
    this.release = element("button", { class: "release", "aria-label": `Give ${name} back to the game` });
    const hold = (value) => {
      this.#movedAt = performance.now();
      this.slider.value = value;
      send(name, { param: name, value });
    };
    this.slider.addEventListener("input", () => {
      this.box.value = short(this.slider.valueAsNumber);
      hold(this.box.valueAsNumber);
    });
    this.box.addEventListener("input", () => (this.#typing = true));
    this.box.addEventListener("change", () => {
      if (this.#typing && Number.isFinite(this.box.valueAsNumber)) hold(this.box.valueAsNumber);
      this.#typing = false;
    });
    this.box.addEventListener("blur", () => (this.#typing = false));
    this.release.addEventListener("click", () => {
      this.slider.focus();
      send(name, { param: name });
    });
    this.row = element("div", { class: "parameter", "data-param": name }, element("span", { title: name }, name), this.release, this.box, this.slider);
  }

  show({ value, held, ofGame, min, max }) {
    this.row.classList.toggle("held", held);
    this.row.classList.toggle("unset", value === undefined);
    this.release.hidden = !held;
    setText(this.release, ofGame === undefined ? "Release" : `Release to ${short(ofGame)}`);
    if (performance.now() - this.#movedAt < SETTLE_MILLIS) return;
    // The slider also reaches every value that it has shown.
    this.slider.min = this.#min = Math.min(this.#min, min, value ?? min);
    this.slider.max = this.#max = Math.max(this.#max, max, value ?? max);
    this.slider.value = value ?? this.#min;
    if (!this.#typing && this.box.value !== short(value)) this.box.value = short(value);
  }
}

export class Parameters {
  frame = element("div", { class: "scroll" });
  #shown = new Map();
  #none = element("p", { class: "hint" }, "None");
  #send;

  constructor(send) {
    this.#send = inOrder(send);
  }

  show(params) {
    this.#shown = new Map(params.map(({ name }) => [name, this.#shown.get(name) ?? new Parameter(name, this.#send)]));
    arrange(this.frame, params.length ? [...this.#shown.values()].map(({ row }) => row) : [this.#none]);
    for (const param of params) this.#shown.get(param.name).show(param);
  }
}
