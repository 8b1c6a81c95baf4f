// Follows the banks as they are saved, switches the views and handles the keys.

import { byId, element } from "./dom.js";
import * as scene from "./scene.js";
import { call } from "./server.js";
import * as sound from "./sound.js";

const POLL_MILLIS = 200;
let revision = null;
let first = true;

function showView(isScene) {
  byId("sounds-view").hidden = isScene;
  byId("scene-view").hidden = !isScene;
  byId("show-sounds").ariaPressed = !isScene;
  byId("show-scene").ariaPressed = isScene;
  (isScene ? sound : scene).player.stop();
  byId(isScene ? "scene-view" : "list").focus();
  scene.catchUp();
}

function showStatus(text, failed) {
  if (byId("status").textContent !== text) byId("status").textContent = text;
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
  if (first) showView(Boolean(banks.scene) && !location.hash);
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

/** A button with `data-key` is pressed by any of those keys while it can be seen. */
function onKey(event) {
  const { target, key } = event;
  // Many keyboards need Alt or AltGr for the brackets.
  const isBrowsers = event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(key));
  if (key === "Escape" && !byId("sounds-view").hidden) byId("list").focus();
  if (isBrowsers || key.length > 1 || target.matches("input[type=search], input[type=number], select")) return;
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((node) => node.offsetParent);
  if (key === "/") {
    showView(false);
    byId("search").focus();
    byId("search").select();
  } else if (key === " ") {
    if (target.matches("button, input[type=checkbox]")) return;
    visible(".primary")[0].click();
  } else {
    const button = visible("[data-key]").find((node) => node.dataset.key.includes(key.toLowerCase()));
    if (!button) return;
    button.click();
  }
  event.preventDefault();
}

byId("show-sounds").addEventListener("click", () => showView(false));
byId("show-scene").addEventListener("click", () => showView(true));
document.addEventListener("keydown", onKey);
follow();
