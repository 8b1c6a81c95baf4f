// Follows the banks as they are saved, and hands them to the views.

import "./desk.js";
import { byId, element, setText } from "./dom.js";
import "./game.js";
import "./keys.js";
import { address, restoreFocus } from "./memory.js";
import "./playing.js";
import * as scene from "./scene.js";
import { call } from "./server.js";
import * as sound from "./sound.js";
import { onView, showView } from "./views.js";

const POLL_MILLIS = 200;
let revision = null;
let first = true;

function showStatus(text, failed) {
  setText(byId("status"), text);
  byId("status").className = failed ? "fail" : "";
}

function takeBanks(banks) {
  const count = banks.problems.length;
  byId("problems").hidden = count === 0;
  byId("problem-list").replaceChildren(
    ...banks.problems.map(({ text, line, source }) => element("li", {}, text, source ? element("code", {}, `${line} │ ${source}`) : "")),
  );
  showStatus(count ? `${count} ${count > 1 ? "problems" : "problem"}` : `${first ? "Loaded" : "Reloaded"} at ${new Date().toLocaleTimeString()}`, count > 0);
  sound.takeBanks(banks);
  scene.takeBanks(banks);
  if (first) {
    showView(address.get("view") ?? (banks.scene && !address.size ? "scene" : "sounds"));
    restoreFocus();
  }
  first = false;
}

async function follow() {
  try {
    if ((await (await call("/revision")).text()) !== revision) {
      const banks = await (await call("/banks")).json();
      revision = banks.revision;
      takeBanks(banks);
    }
  } catch (failure) {
    revision = null;
    showStatus(failure.message, true);
  }
  setTimeout(follow, POLL_MILLIS);
}

onView((view) => {
  if (view !== "sounds") sound.player.stop();
  if (view !== "scene") scene.player.stop();
  scene.catchUp();
});
follow();
