// This tab's lasting engine in the room. It opens at the first call, and ends with the tab.

import { keyOf } from "./items.js";
import { call } from "./server.js";
import { startStream } from "./stream.js";

const POLL_MILLIS = 100;
const ROUTE = `/live/${crypto.randomUUID()}`;
const NOTHING = { playing: [], refused: [], buses: [] };
const listeners = [];
let state = NOTHING;
let isOpen = false;
let lastCall = Promise.resolve();
let steering = null;

/** The listener gets what is on, after each call and ten times a second. */
export const onState = (listener) => listeners.push(listener);

export const isOn = (item) => state.playing.some((playing) => keyOf(playing.item) === keyOf(item));

/** Whether anything is on that waits to be stopped. */
export const isBusy = () => state.playing.some(({ lasts }) => lasts);

/** Whether the mixer has muted, soloed or faded a bus. */
export const isMixed = () => state.buses.some(({ mute, solo, volume }) => mute || solo || volume !== 1);

/** Gives the plays that were refused; rejects if it cannot be played at all. */
export async function play(request) {
  open();
  steering = null;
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

export const stop = ({ type, id }) => tell("stop", () => ({ type, id }));
export const skip = ({ type, id }) => tell("skip", () => ({ type, id }));
export const stopAll = () => tell("stop-all");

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
