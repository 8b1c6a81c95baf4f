// The view of one sound.

import { showMixes, showParams, startControls, subject, wish } from "./controls.js";
import { keepCriteriaOf, runCriteria } from "./criteria.js";
import { byId, element, showNotices } from "./dom.js";
import { showSounds, startList } from "./list.js";
import { planText } from "./plan.js";
import { Player } from "./player.js";
import { movePlayhead, plot } from "./plots.js";
import { meaning } from "./reasons.js";
import { oneAtATime, render } from "./server.js";

const FIGURES = [
  ["seconds", "Length", 2, " s"],
  ["peak", "Peak", 1, " dBFS"],
  ["loudness", "Loudest 400 ms", 1, " LUFS"],
  ["centroid", "Centroid", 0, " Hz"],
  ["balance", "Balance", 2, ""],
];
export const player = new Player(byId("audio"), byId("play"), byId("download"), movePlayhead);
const queue = oneAtATime(byId("sound"));
const autoplays = () => byId("autoplay").checked && !byId("sounds-view").hidden;
const request = (options) => JSON.stringify({ sound: sound.id, ...options });
let sound;
let revision;

startList((chosen) => {
  showParams(chosen, chosen.id === sound?.id);
  sound = chosen;
  refresh(autoplays());
});
startControls(() => refresh(autoplays()));
byId("play").addEventListener("click", () => (player.playing ? player.stop() : player.play()));
byId("measure").addEventListener("click", () => sound && runCriteria(request(subject())));
byId("ear").addEventListener("click", () => sound && queue(() => show("/ear", subject(), "C10", true)));

export function takeBanks(banks) {
  const isSave = revision !== undefined && banks.problems.length === 0;
  revision = banks.revision;
  const chosen = showSounds(banks.sounds);
  showMixes(banks.mixes);
  showParams(chosen, chosen?.id === sound?.id);
  sound = chosen;
  refresh(isSave && autoplays());
}

function refresh(plays) {
  keepCriteriaOf(sound && revision + request(subject()));
  queue(() => show("/play", wish(), `seed ${subject().seed}`, plays));
}

async function show(path, options, take, plays) {
  const { id = "No sound", kind, bus, note } = sound ?? {};
  let heard = {};
  let failure = null;
  try {
    if (sound) heard = await render(path, request(options));
  } catch (error) {
    failure = error.message;
  }
  const isEar = path === "/ear";
  byId("title").textContent = isEar ? `${id} · C10` : id;
  byId("about").textContent = isEar
    ? "Three seconds for you to judge: near, to the left, far to the right, then a burst indoors."
    : [kind, bus && `bus ${bus}`, note].filter(Boolean).join(" · ");
  const refusal = heard.refusal ? [`Refused (${heard.refusal}): ${meaning(heard.refusal)}.`] : [];
  showNotices(byId("notices"), [...refusal, ...(heard.warnings ?? [])], failure);
  byId("figures").replaceChildren(...FIGURES.map((row) => figure(heard, ...row)));
  byId("plan").textContent = heard.plan ? planText(heard.plan) : "";
  player.load(heard.seconds ? heard.wav : null, `${id} ${take}`);
  if (plays) player.play();
  await plot(heard.wav);
}

function figure(heard, name, label, places, unit) {
  const text = name in heard ? heard[name].toFixed(places).replace(/^-(?=[0.]+$)/, "").replace("-", "−") + unit : "–";
  return element("div", {}, element("dt", {}, label), element("dd", { id: name }, text));
}
