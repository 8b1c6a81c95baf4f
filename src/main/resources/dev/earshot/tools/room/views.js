// The views. A button with `data-view` shows one, and an element with `data-views` is seen only in those.

import { byId } from "./dom.js";
import { setAddress } from "./memory.js";

const buttons = [...document.querySelectorAll("[data-view]")];
const listeners = [];
export let view = null;

/** The listener gets the name of each view that is shown. */
export const onView = (listener) => listeners.push(listener);

/** An unknown name shows the first view. */
export function showView(name) {
  const chosen = buttons.find((button) => button.dataset.view === name) ?? buttons[0];
  view = chosen.dataset.view;
  for (const button of buttons) button.ariaPressed = button === chosen;
  for (const part of document.querySelectorAll("[data-views]")) part.hidden = !part.dataset.views.split(" ").includes(view);
  setAddress({ view });
  byId(chosen.dataset.focus).focus();
  for (const listener of listeners) listener(view);
}

for (const button of buttons) button.addEventListener("click", () => showView(button.dataset.view));
