// The table of a scene's refused, stolen and unheard plays.

import { byId, element } from "./dom.js";
import { isFiltered, passesReason } from "./scene-filter.js";

const PAGE = 200;
let losses = [];
let shown = PAGE;
let onJump;

byId("loss-more").addEventListener("click", () => draw(2 * shown));

export function showLosses(plays, jump) {
  onJump = jump;
  losses = plays.flatMap(({ sound, bus, losses: own }) => own.filter(passesReason).map((loss) => ({ ...loss, sound, bus })));
  losses.sort((a, b) => a.t - b.t);
  draw(PAGE);
}

function draw(count) {
  shown = count;
  const body = byId("losses");
  body.replaceChildren();
  for (const loss of losses.slice(0, shown)) body.append(row(loss));
  if (!losses.length) body.append(element("tr", {}, element("td", { colspan: 5 }, isFiltered() ? "None that passes the filter." : "Every play was heard, and none was stolen.")));
  byId("loss-more").hidden = losses.length <= shown;
}

function row({ t, kind, sound, bus = "", reason, why }) {
  const jump = element("button", { title: "Move the cursor here" }, `${t.toFixed(3)} s`);
  jump.addEventListener("click", () => onJump(t));
  const cell = (content, attributes = {}) => element("td", attributes, content);
  return element("tr", {}, cell(jump), cell(sound), cell(bus), cell(reason, { class: kind, title: kind }), cell(why));
}
