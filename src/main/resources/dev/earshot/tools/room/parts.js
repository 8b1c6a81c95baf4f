// The table of what an item is made of: a score's stems and transitions, an event's rules, a bus's effects.

import { byId, element } from "./dom.js";

const TITLES = { sound: "Sounds", score: "Stems and transitions", event: "Rules", line: "Line", snapshot: "Changes", bus: "Effects and sends" };
const table = byId("parts");
let shown = null;

/** `actions` has `choose(item)`, `goTo(score)` and `emit(args)`. */
export function showParts(item, parts, actions) {
  byId("parts-title").textContent = TITLES[item?.type] ?? "";
  if (JSON.stringify(parts) === shown) return;
  shown = JSON.stringify(parts);
  const focused = table.contains(document.activeElement) ? document.activeElement.id : null;
  table.replaceChildren(...parts.map((part, i) => row(part, `part-${i}`, actions)));
  if (focused) byId(focused)?.focus();
}

function row({ role, item, text, next, args, answers }, id, { choose, goTo, emit }) {
  const button = (name, label, action) => {
    const made = element("button", { id: `${id}-${name}`, class: name }, label);
    made.addEventListener("click", action);
    return made;
  };
  return element(
    "tr",
    answers ? { class: "answers" } : {},
    element("th", { scope: "row" }, role),
    element("td", {}, item ? button("link", item.id, () => choose(item)) : "", text),
    element("td", {}, next ? button("go", "Go", () => goTo(item)) : "", args ? button("try", "Try", () => emit(args)) : ""),
  );
}
