// The searchable list of all that the banks hold.

import { byId, clamp, element } from "./dom.js";
import { keyOf } from "./items.js";
import { address, keep, setAddress } from "./memory.js";
import { fileName, search } from "./search.js";

const MOST_SHOWN = 1000;
const list = byId("list");
const box = byId("search");
let items = [];
let shown = [];
let chosen = address.get("item");
let sounding = new Set();
let onChoose;

box.value = keep("search", () => box.value) ?? "";

/** The listener gets the item, and whether it was asked for with Enter. */
export function startList(listener) {
  onChoose = listener;
  box.addEventListener("input", () => {
    draw();
    if (box.value) list.scrollTop = 0;
    else reveal();
  });
  box.addEventListener("keydown", (event) => {
    if ((event.key !== "Enter" && event.key !== "ArrowDown") || event.isComposing) return;
    event.preventDefault();
    if (shown.length === 0) return;
    list.focus();
    choose(shown[0], event.key === "Enter");
  });
  list.addEventListener("keydown", (event) => {
    const at = shown.findIndex((item) => keyOf(item) === chosen);
    const to = { ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 10, PageUp: at - 10, Home: 0, End: Infinity, Enter: at }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    choose(shown[clamp(to, 0, shown.length - 1)], event.key === "Enter");
  });
}

/** Takes the banks' items. Gives the one that is chosen among them, and whether a save has renamed it. */
export function showItems(saved) {
  const isFirst = items.length === 0;
  const at = items.findIndex((item) => keyOf(item) === chosen);
  const same = saved.find((item) => keyOf(item) === chosen);
  const renamed = same || at < 0 ? undefined : newcomerNear(at, saved);
  const item = same ?? renamed ?? saved[clamp(at, 0, saved.length - 1)];
  items = saved;
  // A bank that is broken at first may yet bring the item that the address names.
  if (item && (at >= 0 || !chosen)) remember(item);
  draw(item);
  if (isFirst) reveal();
  return { item, isRenamed: renamed !== undefined };
}

/** Of the items that a save added to the same bank, the nearest to one that it took away. */
function newcomerNear(at, saved) {
  const known = new Set(items.map(keyOf));
  const { type, bank } = items[at];
  const away = (item) => Math.abs(saved.indexOf(item) - at);
  return saved.filter((item) => item.type === type && item.bank === bank && !known.has(keyOf(item))).sort((a, b) => away(a) - away(b))[0];
}

export function choose(item, isEntered = false) {
  if (!item) return;
  remember(item);
  mark();
  reveal();
  onChoose(item, isEntered);
}

function remember(item) {
  chosen = keyOf(item);
  setAddress({ item: chosen });
}

export function markSounding(playing) {
  const keys = new Set(playing.map(keyOf));
  if (keys.size === sounding.size && [...keys].every((key) => sounding.has(key))) return;
  sounding = keys;
  mark();
}

function draw(selected) {
  const found = search(items, box.value);
  const { scrollTop } = list;
  shown = found.slice(0, MOST_SHOWN);
  list.replaceChildren();
  shown.forEach((item, i) => {
    if (item.bank !== shown[i - 1]?.bank) list.append(element("div", { class: "bank", role: "presentation", title: item.bank }, fileName(item.bank)));
    const kind = element("small", {}, item.kind === "recipe" ? "" : item.kind);
    const option = element("div", { id: `option-${i}`, role: "option" }, element("span", {}, item.id), kind);
    option.addEventListener("click", () => choose(item));
    list.append(option);
  });
  list.scrollTop = scrollTop;
  byId("list-count").textContent = count(found.length);
  mark(keyOf(selected));
}

function count(found) {
  if (found > shown.length) return `The first ${shown.length} of ${found}; search for others`;
  return found === 0 && items.length > 0 ? "Nothing matches" : `${found} of ${items.length}`;
}

function mark(selected = chosen) {
  list.setAttribute("aria-activedescendant", "");
  list.querySelectorAll("[role=option]").forEach((option, i) => {
    const key = keyOf(shown[i]);
    option.ariaSelected = key === selected;
    option.classList.toggle("sounding", sounding.has(key));
    if (key === selected) list.setAttribute("aria-activedescendant", option.id);
  });
}

function reveal() {
  list.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
}
