// The searchable list of sounds.

import { byId, clamp, element } from "./dom.js";
import { address, setAddress } from "./memory.js";

const MOST_SHOWN = 1000;
const list = byId("list");
const search = byId("search");
let sounds = [];
let shown = [];
let chosen = address.get("sound");
let onChoose;

export function startList(listener) {
  onChoose = listener;
  search.addEventListener("input", draw);
  search.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== "ArrowDown") return;
    event.preventDefault();
    list.focus();
    choose(shown.find((sound) => sound.id === search.value.trim()) ?? shown[0]);
  });
  list.addEventListener("keydown", (event) => {
    const at = shown.findIndex((sound) => sound.id === chosen);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 10, PageUp: at - 10, Home: 0, End: Infinity, Enter: at }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(shown[clamp(to, 0, shown.length - 1)]);
  });
}

/** Takes the banks' sounds, and gives the one that is chosen among them. */
export function showSounds(all) {
  sounds = all;
  const sound = sounds.find(({ id }) => id === chosen) ?? sounds[0];
  chosen = sound?.id ?? chosen;
  draw();
  return sound;
}

function choose(sound) {
  if (!sound) return;
  chosen = sound.id;
  setAddress({ sound: chosen });
  mark();
  onChoose(sound);
}

function draw() {
  const words = search.value.toLowerCase().split(/\s+/);
  const found = sounds.filter(({ id, bank, kind, bus, group, note }) => {
    const text = [id, bank, kind, bus, group, note].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  shown = found.slice(0, MOST_SHOWN);
  list.replaceChildren();
  shown.forEach((sound, i) => {
    if (sound.bank !== shown[i - 1]?.bank) {
      list.append(element("div", { class: "bank", role: "presentation", title: sound.bank }, sound.bank.split(/[/\\]/).at(-1)));
    }
    const kind = element("small", {}, sound.kind === "recipe" ? "" : sound.kind);
    const option = element("div", { id: `option-${i}`, role: "option" }, element("span", {}, sound.id), kind);
    option.addEventListener("click", () => choose(sound));
    list.append(option);
  });
  byId("list-count").textContent =
    found.length > shown.length ? `The first ${shown.length} of ${found.length}; search for others` : `${found.length} of ${sounds.length} sounds`;
  mark();
}

function mark() {
  list.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const option = byId(`option-${shown.findIndex((sound) => sound.id === chosen)}`);
  list.setAttribute("aria-activedescendant", option?.id ?? "");
  option?.setAttribute("aria-selected", "true");
  option?.scrollIntoView({ block: "nearest" });
}
