// The shortcuts. They work wherever the focus is, unless the control there needs the key.

import { byId } from "./dom.js";
import { showView } from "./views.js";

const TEXT_BOX = "input:is([type=search], [type=text], :not([type])), textarea";
const OF_A_NUMBER = /[\d.,+-]/;
const OWN_ARROWS = "#list, #search, input[type=number], select, pre, .scroll, #problem-list";

/** Whether the focus came by the mouse. Whoever tabs to a control expects Space and the arrows to work it. */
let clicked = false;

const isVisible = (node) => node.offsetParent !== null;
const visible = (selector) => [...document.querySelectorAll(selector)].filter(isVisible);

document.addEventListener("pointerdown", () => (clicked = true));
document.addEventListener("keydown", (event) => {
  if (event.key === "Tab") clicked = false;
  const action = isForBrowser(event) ? null : actionOf(event);
  if (!action) return;
  event.preventDefault();
  // A number that was being typed counts first.
  if (event.target.matches("input[type=number]")) event.target.dispatchEvent(new Event("change"));
  action();
});

/** Many keyboards need Alt or AltGr for the brackets. */
function isForBrowser({ key, metaKey, ctrlKey, altKey }) {
  return metaKey || ((ctrlKey || altKey) && !"[]".includes(key));
}

/** A button with `data-key` is pressed by any of those keys while it can be seen. */
function actionOf({ target, key }) {
  const list = byId("list");
  if (key === "Escape") return isVisible(list) ? () => list.focus() : null;
  if (key === "ArrowUp" || key === "ArrowDown") {
    const needsThem = target.matches(OWN_ARROWS) || (target.matches("input[type=range]") && !clicked);
    return needsThem || !isVisible(list) ? null : () => passTo(list, key);
  }
  if (key.length > 1 || target.matches(TEXT_BOX) || (target.matches("input[type=number]") && OF_A_NUMBER.test(key))) return null;
  if (key === "/") return search;
  if (key === " " && !clicked && target.matches("button, select, summary, input[type=checkbox]")) return null;
  const button = key === " " ? visible(".primary")[0] : visible("[data-key]").find((node) => node.dataset.key.includes(key.toLowerCase()));
  if (!button) return null;
  return () => {
    // Else the browser would work the control too, when the key comes up.
    if (key === " " && target.matches("button, select, input[type=checkbox]")) target.blur();
    button.click();
  };
}

function passTo(list, key) {
  list.focus();
  list.dispatchEvent(new KeyboardEvent("keydown", { key }));
}

/** In the view's own box, or else in the list of sounds. */
function search() {
  if (!visible("input[type=search]").length) showView("sounds");
  const [box] = visible("input[type=search]");
  box.focus();
  box.select();
}
