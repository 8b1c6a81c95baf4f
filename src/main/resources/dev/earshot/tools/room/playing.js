// The bar of all that is on in the live engine.

import { arrange, byId, element, setText } from "./dom.js";
import { find, keyOf } from "./items.js";
import { choose, markSounding } from "./list.js";
import * as live from "./live.js";
import { peak } from "./stream.js";
import { showView } from "./views.js";

let chips = new Map();

byId("stop-all").addEventListener("click", live.stopAll);
byId("mix-changed").addEventListener("click", () => showView("mixer"));
live.onState(({ playing, caption = "" }) => {
  const lasting = playing.filter(({ lasts }) => lasts);
  chips = new Map(lasting.map(({ item }) => [keyOf(item), chips.get(keyOf(item)) ?? chip(item)]));
  for (const { item, status } of lasting) setText(chips.get(keyOf(item)).querySelector("small"), status);
  arrange(byId("playing-list"), [...chips.values()]);
  setText(byId("caption"), caption);
  byId("playing").hidden = lasting.length === 0 && !caption && !live.isMixed();
  byId("mix-changed").hidden = !live.isMixed();
  byId("live-level").value = Math.max(byId("live-level").min, 20 * Math.log10(peak()));
  markSounding(lasting.map(({ item }) => item));
});

function chip(item) {
  const button = (name, label, text, action) => {
    const made = element("button", { class: name, "aria-label": `${label} ${item.id}`, title: label }, text);
    made.addEventListener("click", action);
    return made;
  };
  return element(
    "li",
    { "data-item": keyOf(item) },
    button("name", "Choose", item.id, () => choose(find(item))),
    element("small", {}),
    find(item)?.kind === "playlist" ? button("skip", "Next track of", "»", () => live.skip(item)) : "",
    button("stop", "Stop", "✕", () => live.stop(item)),
  );
}
