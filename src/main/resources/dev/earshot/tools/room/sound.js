// The chosen item: it is rendered anew at each change, and played from that file or on the live engine.

import * as controls from "./controls.js";
import { keepCriteriaOf, runCriteria, showCriteriaInFull } from "./criteria.js";
import { byId, setText, showNotices } from "./dom.js";
import { find, takeItems } from "./items.js";
import { choose, showItems, startList } from "./list.js";
import * as live from "./live.js";
import { keep } from "./memory.js";
import { WavPlayer } from "./player.js";
import { movePlayhead } from "./plots.js";
import { meaning } from "./reasons.js";
import { oneAtATime, render } from "./server.js";
import { showSheet } from "./sheet.js";
import { view } from "./views.js";

const C10 = "Three seconds for you to judge: near, to the left, far to the right, then a burst indoors.";

export const player = new WavPlayer(byId("audio"), (time) => {
  movePlayhead(time);
  showButton();
});
const queue = oneAtATime(byId("sound"));
let item;
let revision;

/** Settles once what is shown is what the controls say. */
let rendered = Promise.resolve();
let showsC10 = false;
let emitted = null;
let notices = { rendered: [], live: [], failure: null };

const isPlaying = () => player.playing || live.isOn(item);

/** A one-shot plays from its file, unless there is a mix for it to join. */
const playsLive = () => !showsC10 && (item.type !== "sound" || item.lasts || view === "mixer" || live.isBusy() || live.isMixed());

/** What goes on until it is stopped does not start unasked. */
const autoplays = () => byId("autoplay").checked && !byId("sounds-view").hidden && item?.lasts === false;

const emission = () => JSON.stringify([controls.request().args, controls.request().position]);

byId("autoplay").checked = keep("autoplay", () => byId("autoplay").checked) ?? true;

const partActions = {
  choose: (part) => choose(find(part)),
  goTo: (score) => playLive(controls.requestToFollow(find(score))),
  emit(args) {
    controls.setArguments(args);
    refresh(false);
    play();
  },
};

startList((chosen, isEntered) => {
  item = chosen;
  notices.live = [];
  controls.showControls(item, { isOn: live.isOn(item), isBusy: live.isBusy() });
  refresh(!isEntered && autoplays());
  if (isEntered && !(item.lasts && live.isOn(item))) play();
});
controls.startControls(() => {
  if (!item) return;
  live.steer(controls.request());
  // An event steers what is playing only when it is sent again.
  const steers = item.type === "event" && live.isBusy() && emission() !== emitted;
  refresh(autoplays() || (steers && byId("autoplay").checked));
});
live.onState(showButton);
byId("play").addEventListener("click", () => (isPlaying() ? stop() : play()));
byId("download").addEventListener("click", () => rendered.then(() => player.download()));
byId("measure").addEventListener("click", () => item && runCriteria(JSON.stringify(controls.subject())));
byId("ear").addEventListener("click", () => {
  if (!item) return;
  showCriteriaInFull(false);
  showsC10 = true;
  rendered = queue(() => show("/ear", controls.subject(), true));
});

export function takeBanks(banks) {
  const isSave = revision !== undefined && banks.problems.length === 0;
  revision = banks.revision;
  takeItems(banks.items);
  const saved = showItems(banks.items);
  const playsOn = saved.isRenamed && item.lasts && item.type !== "event" && live.wasLeftOn(item);
  if (saved.isRenamed) controls.rename(saved.item);
  item = saved.item;
  controls.describeControls(banks);
  controls.showControls(item);
  if (playsOn) playLive(controls.request());
  // A save may have given it a new parameter.
  else if (live.isOn(item)) live.steer(controls.request());
  refresh(isSave && autoplays());
}

async function play() {
  if (!item) return;
  if (playsLive()) return playLive(controls.request());
  await rendered;
  player.play();
}

async function playLive(request) {
  player.stop();
  try {
    notices.live = (await live.play(request)).map(({ sound, reason }) => `The live engine refused ${sound} (${reason}): ${meaning(reason)}.`);
  } catch (failure) {
    notices.live = [failure.message];
  }
  showAllNotices();
}

function stop() {
  player.stop();
  if (live.isOn(item)) live.stop(item);
}

function refresh(plays) {
  keepCriteriaOf(item && revision + JSON.stringify(controls.subject()));
  showsC10 = false;
  emitted = item && emission();
  // It may be clicked before it is known whether there is anything to download.
  byId("download").disabled = !item;
  showButton();
  rendered = queue(() => show("/play", item && controls.request(), plays));
}

async function show(path, request, plays) {
  const shown = item;
  const isC10 = path === "/ear";
  // With no sound of its own to be heard on, a snapshot or a bus is plotted on the one that suits it.
  const on = request?.on ?? shown?.suggested;
  let heard = {};
  notices.failure = null;
  try {
    if (shown) heard = await render(path, JSON.stringify({ ...request, on }));
  } catch (error) {
    notices.failure = error.message;
  }
  const { id = "No sound", kind, bus, note } = shown ?? {};
  const take = isC10 ? `C10${heard.incomplete ? " with files missing" : ""}` : `seed ${request?.seed}`;
  byId("title").textContent = isC10 ? `${id} · ${take}` : id;
  byId("about").textContent = isC10 ? C10 : [kind, bus && `bus ${bus}`, note, on && `plotted on ${on}`].filter(Boolean).join(" · ");
  notices.rendered = [...(heard.refusal ? [`Refused (${heard.refusal}): ${meaning(heard.refusal)}.`] : []), ...(heard.warnings ?? [])];
  showAllNotices();
  player.load(heard.seconds ? heard.wav : null, `${id} ${take}`);
  byId("download").disabled = !heard.seconds;
  if (plays && shown === item) {
    if (playsLive()) playLive(controls.request());
    else player.play();
  }
  await showSheet(shown, heard, partActions);
}

function showAllNotices() {
  showNotices(byId("notices"), [...notices.rendered, ...notices.live], notices.failure);
}

function showButton() {
  setText(byId("play"), isPlaying() ? "Stop" : "Play");
  byId("play").disabled = !item;
}
