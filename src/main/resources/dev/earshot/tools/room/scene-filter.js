// Narrows a scene to some sounds, a bus and a reason.

import { byId, offer } from "./dom.js";
import { keep } from "./memory.js";

const boxes = { sound: byId("sound-filter"), bus: byId("bus-filter"), reason: byId("reason-filter") };
const choices = () => Object.fromEntries(Object.entries(boxes).map(([name, box]) => [name, box.value]));
let parents = new Map();
let beforeReload = keep("scene-filter", () => beforeReload ?? choices());

export function onFilter(listener) {
  for (const box of Object.values(boxes)) box.addEventListener(box === boxes.sound ? "input" : "change", listener);
  byId("clear-filter").addEventListener("click", () => {
    for (const box of Object.values(boxes)) box.value = "";
    listener();
  });
}

/** Offers the scene's buses and reasons. What is chosen stays, even if a save has mended every such play. */
export function offerFilters(plays, buses) {
  const chosen = beforeReload ?? choices();
  beforeReload = null;
  parents = new Map(buses.map(({ name, parent }) => [name, parent]));
  offerCounted(boxes.bus, "Any bus", plays.flatMap(({ bus }) => lineage(bus)), chosen.bus);
  offerCounted(boxes.reason, "Any reason", plays.flatMap(({ losses }) => losses.map(({ reason }) => reason)), chosen.reason);
  for (const [name, box] of Object.entries(boxes)) if (box.value !== chosen[name]) box.value = chosen[name];
}

function offerCounted(select, any, values, chosen) {
  const counts = new Map(chosen ? [[chosen, 0]] : []);
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  offer(select, [["", any], ...[...counts.keys()].sort().map((value) => [value, `${value} (${counts.get(value)})`])]);
}

/** A bus, and those above it. */
const lineage = (bus) => (bus === undefined ? [] : [bus, ...lineage(parents.get(bus))]);

export const isFiltered = () => Object.values(boxes).some((box) => box.value);
export const passesReason = ({ reason }) => !boxes.reason.value || reason === boxes.reason.value;
const passesBus = (bus) => !boxes.bus.value || lineage(bus).includes(boxes.bus.value);

/** The plays that pass. A word may be in a play's id, its variant, its tracks or the name that the scene gave it. */
export function filterPlays(plays) {
  const words = boxes.sound.value.toLowerCase().split(/\s+/).filter(Boolean);
  const isNamed = ({ names }) => words.every((word) => [...names].some((name) => name.toLowerCase().includes(word)));
  return plays.filter((play) => isNamed(play) && passesBus(play.bus) && (!boxes.reason.value || play.losses.some(passesReason)));
}

/** The buses that these plays go through, and any other that was heard unless a sound or a reason is sought. */
export function filterBuses(buses, plays, floor) {
  const used = new Set([...new Set(plays.map(({ bus }) => bus))].flatMap(lineage));
  const isSought = boxes.sound.value || boxes.reason.value;
  return buses.filter(({ name, levels }) => passesBus(name) && (used.has(name) || (!isSought && levels.some((level) => level > floor))));
}
