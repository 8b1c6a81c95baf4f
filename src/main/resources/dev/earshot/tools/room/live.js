// This tab's lasting engine in the room. It opens at the first call, and ends with the tab.

import { keyOf } from "./items.js";
import { call } from "./server.js";
import { startStream } from "./stream.js";

const POLL_MILLIS = 100;
const ROUTE = `/live/${crypto.randomUUID()}`;
const NOTHING = { playing: [], refused: [], buses: [] };
const listeners = [];

/** The keys of what was started here, until it is stopped. */
const started = new Set();
let state = NOTHING;
let isOpen = false;
let lastCall = Promise.resolve();
let steering = null;

/** The listener gets what is on, after each call and ten times a second. */
export const onState = (listener) => listeners.push(listener);

export const isOn = (item) => state.playing.some((playing) => keyOf(playing.item) === keyOf(item));

/** Also if a save has just ended it, by taking its name away. */
export const wasLeftOn = (item) => started.has(keyOf(item));

/** Whether anything is on that waits to be stopped. */
export const isBusy = () => state.playing.some(({ lasts }) => lasts);

/** Whether the mixer has muted, soloed or faded a bus. */
export const isMixed = () => state.buses.some(({ mute, solo, volume }) => mute || solo || volume !== 1);

/** Gives the plays that were refused; rejects if it cannot be played at all. */
export async function play(request) {
  open();
  steering = null;
  // These take the place of others of their type, or may.
  if (request.type === "score" || request.type === "bus") started.forEach((key) => key.startsWith(request.type) && started.delete(key));
  started.add(keyOf(request));
  return (await send("play", () => request)).refused;
}

/** Of the changes that come while a call is under way, only an item's last is sent. */
export function steer(request) {
  if (!isOpen) return;
  if (steering && keyOf(steering.request) === keyOf(request)) {
    steering.request = request;
    return;
  }
  const waiting = (steering = { request });
  tell("steer", () => {
    if (steering === waiting) steering = null;
    return waiting.request;
  });
}

export function stop({ type, id }) {
  started.delete(keyOf({ type, id }));
  tell("stop", () => ({ type, id }));
}

export function stopAll() {
  started.clear();
  tell("stop-all");
}

export const skip = ({ type, id }) => tell("skip", () => ({ type, id }));

/** Solos, mutes or fades a bus. */
export function monitor(change) {
  open();
  return tell("monitor", () => change);
}

export function open() {
  startStream(`${ROUTE}/pull`);
  if (isOpen) return;
  isOpen = true;
  poll();
}

async function poll() {
  await tell("state");
  setTimeout(poll, POLL_MILLIS);
}

/** The page shows by other means that the room is away, or that a request is wrong. */
const tell = (verb, body) => isOpen && send(verb, body).catch(() => verb === "state" && take(NOTHING));

/** Calls go one after another, so that the engine gets them in order. */
function send(verb, body = () => ({})) {
  const answer = lastCall.then(async () => take(await (await call(`${ROUTE}/${verb}`, JSON.stringify(body()))).json()));
  lastCall = answer.catch(() => {});
  return answer;
}

function take(latest) {
  state = latest;
  for (const listener of listeners) listener(state);
  return state;
}

addEventListener("pagehide", () => isOpen && navigator.sendBeacon(`${ROUTE}/close`));
// A page that Back has brought out of the browser's cache has lost its engine for good.
addEventListener("pageshow", ({ persisted }) => persisted && isOpen && location.reload());
