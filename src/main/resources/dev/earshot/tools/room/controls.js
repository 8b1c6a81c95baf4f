// The controls that say how the chosen item is played, and the request that they make.

import { arrange, byId } from "./dom.js";
import { Choice, NumberBox, Slider, TextBox } from "./inputs.js";
import { all, find, keyOf } from "./items.js";
import { keep } from "./memory.js";
import { FARTHEST, showPlace, spot, startPad } from "./pad.js";

const MOST_OFFERED = 2000;
const MOST_SEED = 2 ** 53;
let item;
let onChange;

const seed = Object.assign(new NumberBox(byId("seed"), byId("seed-note"), changed), {
  name: "seed", start: 1, value: 1, isWhole: true, bounds: { min: -MOST_SEED, max: MOST_SEED },
});
const [distance, direction, occlusion, intensity, volume] = ["distance", "direction", "occlusion", "intensity", "volume"].map((id) => new Slider(id, changed));
const environment = new Choice("environment", changed);
const mix = new Choice("mix", changed);

/** These stay as they are when another item is chosen, so that sounds can be compared. */
const general = [seed, distance, direction, occlusion, intensity, volume, environment];

/** The controls of single items and of the engine's parameters, by id. Each is made once, and so keeps its value. */
const made = new Map();
let shown = { options: [], args: [], params: [] };
let bounds = {};

/** Where `general` stood for each item when it was last chosen. */
const placed = new Map();

const stored = keep("controls", () => ({ general: valuesOf([...general, mix]), made: [...made].map(([id, control]) => [id, control.value]) }));
const awaited = new Map(stored?.made);

/** Leaves out those that are unset. */
const given = (controls) => Object.fromEntries(controls.filter(({ value }) => value !== null).map(({ name, value }) => [name, value]));
const valuesOf = (controls) => Object.fromEntries(controls.map(({ name, value }) => [name, value]));

function assign(controls, values) {
  for (const control of controls) if (Object.hasOwn(values, control.name)) control.value = values[control.name];
}

export function startControls(listener) {
  onChange = listener;
  byId("place").append(distance.row, direction.row);
  byId("options").append(occlusion.row, intensity.row, volume.row, environment.row);
  byId("mix").append(mix.row);
  // A sound at the listener has no direction.
  direction.row.addEventListener("input", () => (distance.value ||= 1), { capture: true });
  for (const [id, step] of [["seed-back", -1], ["seed-on", 1]]) {
    byId(id).addEventListener("click", () => {
      seed.value += step;
      changed();
    });
  }
  byId("reset").addEventListener("click", () => {
    for (const control of [...general, mix, ...Object.values(shown).flat()]) control.value = control.start;
    changed();
  });
  startPad((metres, degrees) => {
    distance.value = metres;
    direction.value = degrees;
    changed();
  });
}

/** Takes the engine's bounds and the banks' mixes. */
export function describeControls(banks) {
  const isFirst = mix.name === undefined;
  bounds = banks.bounds;
  distance.describe({ name: "distance", label: "Distance, m", min: 0, max: FARTHEST, bounds: bounds.distance, start: 0, power: 2, places: 2 });
  direction.describe({ name: "direction", label: "Direction, ° right", min: -180, max: 180, bounds: { min: -180, max: 180 }, start: 0, places: 0 });
  occlusion.describe({ name: "occlusion", label: "Occlusion", min: 0, max: 1, bounds: bounds.occlusion, start: 0 });
  intensity.describe({ name: "intensity", label: "Intensity", min: 0, max: 1, bounds: bounds.intensity, unset: "none" });
  volume.describe({ name: "volume", label: "Volume", min: 0, max: 2, bounds: bounds.volume, unset: "own", places: 2 });
  environment.describe({ name: "environment", label: "Environment", choices: ["indoor"], start: null, unset: "outdoor" });
  mix.describe({ name: "mix", label: "Mix", choices: banks.mixes, start: null, unset: "default" });
  if (isFirst && stored) assign([...general, mix], stored.general);
}

/**
 * Shows an item's controls. One that `isOn` gets back the place that it was given.
 * With `isBusy`, a snapshot or a bus that is not on is heard on what is playing.
 */
export function showControls(chosen, { isOn = false, isBusy = false } = {}) {
  const isAnother = keyOf(chosen) !== keyOf(item);
  if (item) placed.set(keyOf(item), valuesOf(general));
  item = chosen;
  if (isOn) assign(general, (isAnother && placed.get(keyOf(item))) || {});
  layOut();
  if (isAnother && !isOn && isBusy) assign(shown.options, { on: null });
  if (isAnother && !isOn && !isBusy && !given(shown.options).on) assign(shown.options, { on: item?.suggested ?? null });
  layOut();
}

/** Hands the chosen item's controls on to its new name. */
export function rename(to) {
  const before = `${keyOf(item)}/`;
  for (const [id, control] of [...made]) {
    if (id.startsWith(before)) made.set(`${keyOf(to)}/${id.slice(before.length)}`, control).delete(id);
  }
}

function layOut() {
  const options = item ? optionsOf(item) : [];
  const heardOn = find({ type: "sound", id: given(options).on ?? item?.suggested });
  shown = { options, args: (item?.args ?? []).map(argument), params: item ? paramsOf(item, heardOn) : [] };
  for (const [part, controls] of Object.entries(shown)) arrange(byId(`own-${part}`), controls.map(({ row }) => row));
  byId("args-title").hidden = shown.args.length === 0;
  byId("params-title").hidden = shown.params.length === 0;
  byId("params-title").textContent = item?.type === "sound" ? "Parameters" : "The engine's parameters";
  byId("place").hidden = item?.type !== "sound" && item?.type !== "event";
  byId("options").hidden = item?.type !== "sound";
  showPlace(distance.value, direction.value);
}

function control(Kind, id, settings) {
  if (!(made.get(id) instanceof Kind)) made.set(id, new Kind(id, changed));
  const found = made.get(id).describe(settings);
  if (awaited.has(id)) found.value = awaited.get(id);
  awaited.delete(id);
  return found;
}

function optionsOf(of) {
  const own = (Kind, settings) => control(Kind, `${keyOf(of)}/${settings.name}`, settings);
  const sounds = () => [...new Set([of.suggested ?? [], all().filter(({ type }) => type === "sound").slice(0, MOST_OFFERED).map(({ id }) => id)].flat())];
  return [
    of.followsFrequency && own(Slider, { name: "frequency", label: "Frequency, Hz", min: 20, max: 2000, bounds: bounds.frequency, unset: "own", power: 2, places: 1 }),
    ["snapshot", "bus"].includes(of.type) && own(Choice, { name: "on", label: "Heard on", choices: sounds(), start: of.suggested ?? null, unset: "all that plays" }),
    of.type === "snapshot" && own(Slider, { name: "weight", label: "Weight", min: 0, max: 1, bounds: { min: 0, max: 1 }, start: 1, places: 2 }),
  ].filter(Boolean);
}

function argument(settings) {
  const Kind = settings.choices.length > 0 ? Choice : typeof settings.start === "number" ? Slider : TextBox;
  return control(Kind, `${keyOf(item)}/arg-${settings.name}`, { ...settings, unset: "none" });
}

/** A sound's are its voice's own. All else shares the engine's, as in a game. */
function paramsOf(of, heardOn) {
  const owner = of.type === "sound" ? keyOf(of) : "engine";
  const knobs = new Map([...(heardOn?.params ?? []).filter(({ drawn }) => !drawn), ...of.params].map((knob) => [knob.name, knob]));
  return [...knobs.values()].map(({ name, min, max, drawn }) =>
    control(Slider, `${owner}/param-${name}`, { name, min, max, start: drawn ? null : (min + max) / 2, unset: "own" }));
}

/** Sets some of an event's arguments. */
export function setArguments(values) {
  assign(shown.args, values);
  layOut();
}

/** What the criteria take; they place the sound for themselves. */
export function subject() {
  return { type: item.type, id: item.id, ...given([seed, mix, ...shown.options]), params: given(shown.params) };
}

/** All that the controls say. */
export function request() {
  const position = distance.value && !byId("place").hidden ? spot(distance.value, direction.value) : undefined;
  const options = item.type === "sound" ? { environment: "outdoor", ...given([occlusion, intensity, volume, environment]) } : {};
  return { ...subject(), ...options, position, args: given(shown.args) };
}

/** The request for a score that is to follow the chosen one. */
export function requestToFollow(score) {
  const params = given(paramsOf(score));
  layOut();
  return { type: score.type, id: score.id, ...given([seed, mix]), params };
}

function changed() {
  layOut();
  onChange();
}
