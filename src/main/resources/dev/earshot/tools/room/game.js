// The Game view: attaches to a running game, follows its reports, and sends it changes.

import { byId, element, setText, showNotices } from "./dom.js";
import { GameMap } from "./game-map.js";
import { Parameters } from "./game-parameters.js";
import { lossTable, voiceTable } from "./game-tables.js";
import { address as pageAddress, setAddress } from "./memory.js";
import { Mixer } from "./mixer.js";
import { call } from "./server.js";
import { onView, view } from "./views.js";

const RETRY_MILLIS = 1000;

/** For each state of the link, a title and what to do about it. */
const STATES = {
  detached: () => ["No game", "Call LiveUpdate.listen(audio) in the game, and paste the line that it prints."],
  attaching: () => ["Attaching…", ""],
  waiting: (port) => ["Waiting for the game", `Nothing listens on port ${port} yet.`],
  stalled: () => ["The game is not answering", "It may stand at a breakpoint."],
  ended: (port) => ["The game has ended", `This is its last report. The room is watching port ${port}.`],
  wrong_secret: (port) => ["Wrong secret", `The game on port ${port} printed another. Paste its latest line.`],
  new_secret: () => ["The game has restarted", "It has a new secret. Paste its latest line."],
  taken: () => ["Another room is attached", "This one attaches once that has left."],
  stranger: (port) => ["Not a game", `What listens on port ${port} is no game with this release of Earshot.`],
};

const title = element("h2", { id: "game-title", role: "status" });
const about = element("p", { id: "game-about", class: "hint" });
const figures = element("dl", { id: "game-figures", class: "figures" });
const find = element("input", { id: "game-find", type: "search", placeholder: "Filter by name", "aria-label": "Filter the voices, refusals and parameters", maxlength: 200 });
const address = element("input", { id: "game-address", type: "search", placeholder: "PORT:SECRET", "aria-label": "The game's address", autocomplete: "off", spellcheck: "false" });
const attach = element("button", { id: "game-attach" }, "Attach");
const detach = element("button", { id: "game-detach" }, "Detach");
const clear = element("button", { id: "game-clear" }, "Clear");
const notices = element("ul", { id: "game-notices", class: "notices", role: "status" });
const card = (id, ...children) => element("section", { id, class: "card" }, ...children);
const bar = (name, ...controls) => element("div", { class: "bar" }, element("h3", {}, name), ...controls);

const mixerCard = card("game-mixer");
const mixer = new Mixer(mixerCard, (change) => send({ mixer: change }));
const map = new GameMap();
const voices = voiceTable();
const losses = lossTable();
const parameters = new Parameters(send);
const body = element(
  "div",
  { id: "game-body" },
  mixerCard,
  card("game-map", bar("Map", ...map.controls), map.frame),
  card("game-voices", bar("Voices", find), voices.frame),
  card("game-losses", bar("Refused and stolen", clear), losses.frame),
  card("game-parameters", bar("Parameters"), parameters.frame),
);
byId("game-view").append(element("div", { class: "bar" }, element("div", { class: "heading" }, title, about), figures, address, attach, detach), notices, body);

let link = { state: "detached" };
let report = null;
let plan = null;
let following = false;

const post = async (route, text) => (await call(`/game/${route}?${encodeURIComponent(pageAddress.get("pass") ?? "")}`, text)).json();

/** Shows why the work failed, or takes the last failure away. */
async function attempt(work) {
  try {
    await work();
    showNotices(notices, []);
  } catch (failure) {
    showNotices(notices, [], failure.message);
  }
}

function send(change) {
  return attempt(async () => {
    const { answer } = await post("change", JSON.stringify(change));
    if (!answer || answer.problem) throw new Error(answer?.problem ?? "The game did not answer that change.");
  });
}

/** Goes on in every view, because the game takes the changes of a silent room back. The server sets the pace. */
async function follow() {
  if (following) return;
  following = true;
  do {
    try {
      const before = link;
      const next = await post("report", JSON.stringify({ find: find.value.trim(), plan: plan?.stamp }));
      if (link !== before || next.state === "changed") continue;
      link = next;
      report = next.answer?.buses ? next.answer : report;
      plan = next.answer?.plan ?? plan;
    } catch (failure) {
      link = { state: "unreachable", failure: failure.message };
      await new Promise((resume) => setTimeout(resume, RETRY_MILLIS));
    }
    show();
  } while (link.state !== "detached");
  following = false;
}

function heading() {
  if (link.state === "unreachable") return ["No room", link.failure];
  if (link.state !== "attached") return STATES[link.state](link.port);
  const restarted = link.restarts ? `Restarted ${link.restarts > 1 ? `${link.restarts} times` : "once"} · ` : "";
  return [`Attached on port ${link.port}`, `${restarted}${report.time.toFixed(0)} s · ${report.sounding ? "" : "silent: "}${report.output}`];
}

function showFigures() {
  const measured = (value, scale, digits, unit) => (value === null ? "…" : `${(value * scale).toFixed(digits)}${unit}`);
  const all = [
    ["Audio load", measured(report.load, 100, 1, "%"), report.load > 0.8],
    ["Slowest block", measured(report.slowestBlock, 1000, 1, " ms"), report.latency > 0 && report.slowestBlock > report.latency],
    ["Latency", measured(report.latency, 1000, 0, " ms")],
    ["Underruns", String(report.underruns)],
    ["One-shots", `${report.oneShots}/${report.maxVoices}`],
    ["Loops", `${report.loops}/${report.maxLoops}`],
    ["Virtual", String(report.virtualLoops)],
  ];
  if (!figures.firstChild) figures.append(...all.map(([name]) => element("div", {}, element("dt", {}, name), element("dd", {}))));
  all.forEach(([, value, high], index) => {
    const cell = figures.children[index].lastChild;
    setText(cell, value);
    cell.className = high ? "high" : "";
  });
}

function show() {
  const attached = link.state === "attached";
  if (link.state === "detached") report = null;
  const steered = attached && (report.buses.some((bus) => bus.mute || bus.solo || bus.volume !== 1) || report.params.some(({ held }) => held));
  byId("show-game").dataset.link = steered ? "steered" : link.state;
  if (view !== "game") return;
  const [name, advice] = heading();
  setText(title, name);
  setText(about, advice);
  address.hidden = attach.hidden = attached || (link.state === "stalled" && report !== null);
  figures.hidden = !address.hidden;
  detach.hidden = link.state === "detached";
  body.hidden = !report;
  body.classList.toggle("stale", !attached);
  if (!report) return;
  showFigures();
  mixer.show(report.buses);
  map.show(report, plan);
  voices.show(report);
  losses.show(report);
  parameters.show(report.params);
}

attach.addEventListener("click", () =>
  attempt(async () => {
    setAddress(await post("attach", address.value));
    address.value = "";
    report = null;
    link = { state: "attaching" };
    show();
    byId("game-view").focus();
    follow();
  }),
);
address.addEventListener("keydown", ({ key }) => key === "Enter" && attach.click());
byId("game-view").addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  event.preventDefault();
  byId("game-view").focus();
});
detach.addEventListener("click", () => attempt(() => post("detach", "")));
clear.addEventListener("click", () => send({ clear: true }));
onView(() => {
  show();
  follow();
});
