// The table of a scene's refused and stolen sounds.

import { byId, element, offer } from "./dom.js";
import { meaning } from "./reasons.js";

const PAGE = 200;
const FULL = { group_full: "Its group or its choke", global_full: "The engine's cap" };
const filter = byId("loss-filter");
let losses = [];
let shown = PAGE;
let onJump;

filter.addEventListener("change", () => draw(PAGE));
byId("loss-more").addEventListener("click", () => draw(2 * shown));

export function showLosses(events, jump) {
  onJump = jump;
  losses = [];
  // The engine steals for a play just before it starts that play.
  let next = null;
  for (const event of events.toReversed()) {
    if (event.event === "start") next = event;
    if (event.event === "refused") losses.push({ ...event, why: meaning(event.reason) });
    if (event.event === "stolen") {
      const thief = next?.t === event.t ? next.sound : "another sound";
      const limit = FULL[event.reason] ?? "Its group, its choke or the engine's cap";
      losses.push({ ...event, reason: "stolen", why: `${limit} was full, so it gave its place to ${thief}` });
    }
  }
  losses.reverse();
  const counts = new Map();
  for (const { reason } of losses) counts.set(reason, (counts.get(reason) ?? 0) + 1);
  offer(filter, [["", `all (${losses.length})`], ...[...counts].map(([reason, count]) => [reason, `${reason} (${count})`])]);
  draw(PAGE);
}

function draw(count) {
  shown = count;
  const wanted = losses.filter(({ reason }) => !filter.value || reason === filter.value);
  const body = byId("losses");
  body.replaceChildren();
  for (const loss of wanted.slice(0, shown)) body.append(row(loss));
  if (!wanted.length) body.append(element("tr", {}, element("td", { colspan: 4 }, "Nothing was refused or stolen.")));
  byId("loss-more").hidden = wanted.length <= shown;
}

function row({ t, event, sound, reason, why }) {
  const jump = element("button", { title: "Move the cursor here" }, `${t.toFixed(3)} s`);
  jump.addEventListener("click", () => onJump(t));
  return element("tr", {}, element("td", {}, jump), element("td", {}, sound), element("td", { class: event }, reason), element("td", {}, why));
}
