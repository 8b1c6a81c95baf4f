// The view of a scene.

import { byId, showNotices } from "./dom.js";
import { showLosses } from "./losses.js";
import { Player } from "./player.js";
import { oneAtATime, render } from "./server.js";
import { cursor, moveCursor, pan, secondsShown, showTimeline, timeAt, zoom } from "./timeline.js";

const MOST_MEGABYTES = 32;
const view = byId("scene-view");
const box = byId("timeline-box");
const picker = byId("scene-file");
export const player = new Player(new Audio(), byId("scene-play"), byId("scene-download"), (time) => time !== null && moveCursor(time));
const queue = oneAtATime(view);
let source = null;
let shown = null;
let stale = false;

byId("scene-open").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (!file) return;
  if (file.size > MOST_MEGABYTES << 20) {
    showNotices(byId("scene-notices"), [], `${file.name} is larger than the room's limit of ${MOST_MEGABYTES} MB.`);
  } else {
    source = { name: file.name, path: "/scene", body: await file.arrayBuffer() };
    queue(show);
  }
  picker.value = "";
});
byId("scene-play").addEventListener("click", () => {
  if (player.playing) player.stop();
  else player.play(cursor > Number(box.ariaValueMax) - 0.1 ? 0 : cursor);
});
byId("zoom-in").addEventListener("click", () => zoom(2));
byId("zoom-out").addEventListener("click", () => zoom(0.5));
byId("timeline").addEventListener("click", (event) => jump(timeAt(event.offsetX)));
byId("timeline").addEventListener("wheel", (event) => {
  const sideways = event.shiftKey || Math.abs(event.deltaX) > Math.abs(event.deltaY);
  if (event.ctrlKey) zoom(2 ** (-event.deltaY / 200), timeAt(event.offsetX));
  else if (sideways) pan((event.deltaX || event.deltaY) / 1000);
  else return;
  event.preventDefault();
}, { passive: false });
document.addEventListener("keydown", (event) => {
  const step = secondsShown() / (event.shiftKey ? 10 : 100);
  const to = { ArrowLeft: cursor - step, ArrowRight: cursor + step, Home: 0, End: Infinity }[event.key];
  if (to === undefined || view.hidden || !shown || event.altKey || event.metaKey || event.target.matches("select")) return;
  event.preventDefault();
  jump(to);
});

/** A long scene takes a while to render, so after a save it waits until it is looked at. */
export function takeBanks(banks) {
  if (!source && banks.scene) source = { name: banks.scene, path: "/named-scene", body: "" };
  stale = source !== null;
  catchUp();
}

export function catchUp() {
  if (stale && !view.hidden) queue(show);
}

function jump(seconds) {
  moveCursor(seconds);
  if (player.playing) player.play(cursor);
}

async function show() {
  const opened = source;
  stale = false;
  byId("scene-title").textContent = opened.name.split(/[/\\]/).at(-1);
  byId("scene-about").textContent = "Rendering…";
  try {
    const scene = await render(opened.path, opened.body);
    const events = scene.events.map((line) => JSON.parse(line));
    const count = (kind) => events.filter(({ event }) => event === kind).length;
    byId("scene-about").textContent = `${scene.seconds.toFixed(1)} s · ${count("start")} played · ${count("refused")} refused · ${count("stolen")} stolen`;
    byId("scene-body").hidden = false;
    showNotices(byId("scene-notices"), scene.warnings);
    player.load(scene.wav, byId("scene-title").textContent.replace(/\.\w+$/, ""));
    showTimeline(scene, events, opened === shown);
    showLosses(events, jump);
    shown = opened;
  } catch (failure) {
    shown = null;
    byId("scene-about").textContent = "It could not be played.";
    byId("scene-body").hidden = true;
    showNotices(byId("scene-notices"), [], failure.message);
    player.load(null);
  }
}
