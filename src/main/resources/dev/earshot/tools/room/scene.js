// The view of a scene.

import { byId, showNotices } from "./dom.js";
import { showLosses } from "./losses.js";
import { keep } from "./memory.js";
import { Player } from "./player.js";
import { lost, playsOf } from "./plays.js";
import { filterBuses, filterPlays, isFiltered, offerFilters, onFilter } from "./scene-filter.js";
import { fileSource, keptSource, namedSource } from "./scene-source.js";
import { oneAtATime, render } from "./server.js";
import { cursor, moveCursor, pan, place, showRows, showTimeline, timeAt, zoom } from "./timeline.js";

const view = byId("scene-view");
const box = byId("timeline-box");
const picker = byId("scene-file");
export const player = new Player(new Audio(), byId("scene-play"), byId("scene-download"), (time) => time !== null && moveCursor(time));
const queue = oneAtATime(view);
let source = await keptSource();
/** The source that was last drawn, with its rendering and its plays. */
let shown = null;
let placeBeforeReload = keep("scene-place", () => (shown ? place() : placeBeforeReload));
let stale = false;

byId("scene-open").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (!file) return;
  try {
    source = await fileSource(file);
    placeBeforeReload = null;
    queue(show);
  } catch (failure) {
    showNotices(byId("scene-notices"), [], failure.message);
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
  const step = place().span / (event.shiftKey ? 10 : 100);
  const to = { ArrowLeft: cursor - step, ArrowRight: cursor + step, Home: 0, End: Infinity }[event.key];
  if (to === undefined || view.hidden || !shown || event.altKey || event.metaKey || event.target.matches("select, input")) return;
  event.preventDefault();
  jump(to);
});

onFilter(showFiltered);
byId("sound-filter").addEventListener("keydown", (event) => {
  if (event.key === "Enter") jumpToNextPlay();
  if (event.key !== "Escape") return;
  event.preventDefault();
  box.focus();
});

/** A long scene takes a while to render, so after a save it waits until it is looked at. */
export function takeBanks(banks) {
  if (!source && banks.scene) source = namedSource(banks.scene);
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

function jumpToNextPlay() {
  const plays = filterPlays(shown.plays);
  if (plays.length) jump((plays.find(({ t }) => t > cursor) ?? plays[0]).t);
}

function showFiltered() {
  const plays = filterPlays(shown.plays);
  byId("filter-count").textContent = isFiltered() ? `${plays.length} of ${shown.plays.length} plays` : "";
  byId("clear-filter").hidden = !isFiltered();
  showRows(plays, filterBuses(shown.scene.buses, plays, shown.scene.floor));
  showLosses(plays, jump);
}

function summary(scene, plays) {
  const counts = ["refused", "stolen", "unheard"].map((kind) => `${plays.filter((play) => lost(play, kind)).length} ${kind}`);
  return [`${scene.seconds.toFixed(1)} s`, `${scene.voices.length} played`, ...counts].join(" · ");
}

async function show() {
  const opened = source;
  stale = false;
  byId("scene-title").textContent = opened.name.split(/[/\\]/).at(-1);
  byId("scene-about").textContent = "Rendering…";
  try {
    const scene = await render(opened.path, opened.body);
    const plays = playsOf(scene);
    byId("scene-about").textContent = summary(scene, plays);
    byId("scene-body").hidden = false;
    showNotices(byId("scene-notices"), scene.warnings);
    player.load(scene.wav, byId("scene-title").textContent.replace(/\.\w+$/, ""));
    showTimeline(scene, opened === shown?.source ? place() : (placeBeforeReload ?? undefined));
    shown = { source: opened, scene, plays };
    offerFilters(plays, scene.buses);
    showFiltered();
  } catch (failure) {
    shown = null;
    byId("scene-about").textContent = "It could not be played.";
    byId("scene-body").hidden = true;
    showNotices(byId("scene-notices"), [], failure.message);
    player.load(null);
  }
}
