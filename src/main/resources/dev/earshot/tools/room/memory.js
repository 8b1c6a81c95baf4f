// What a reload of the tab keeps. The view and the selection are in the address, so that they can be linked to.

import { byId } from "./dom.js";

export const address = new URLSearchParams(location.hash.slice(1));

addEventListener("hashchange", () => location.reload());

/** Writes fields of the address; one that is undefined is removed. */
export function setAddress(fields) {
  for (const [name, value] of Object.entries(fields)) {
    if (value === undefined) address.delete(name);
    else address.set(name, value);
  }
  history.replaceState(null, "", `#${address}`);
}

/** Stores what `read` gives when the page is left. Gives what was stored before this reload, or null. */
export function keep(name, read) {
  addEventListener("pagehide", () => sessionStorage.setItem(name, JSON.stringify(read() ?? null)));
  return JSON.parse(sessionStorage.getItem(name));
}

const focused = keep("focus", () => document.activeElement?.id);

export function restoreFocus() {
  if (focused) byId(focused)?.focus();
}
