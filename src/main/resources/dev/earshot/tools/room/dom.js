// Small helpers for the page. Strings always go in as text.

export const byId = (id) => document.getElementById(id);

export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/** Leaves a text that is the same alone, and with it any selection in it. */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

export function showNotices(list, warnings, failure) {
  list.replaceChildren(...warnings.map((text) => element("li", {}, text)));
  if (failure) list.prepend(element("li", { class: "fail" }, failure));
}

/** Fills a select with [value, label] pairs, and keeps its choice if that is still among them. */
export function offer(select, pairs) {
  const chosen = select.value;
  const isOffered = ([value, label], i) => select.options[i].value === value && select.options[i].textContent === label;
  if (pairs.length === select.length && pairs.every(isOffered)) return;
  select.replaceChildren(...pairs.map(([value, label]) => element("option", { value }, label)));
  if (pairs.some(([value]) => value === chosen)) select.value = chosen;
}

export const clamp = (value, min, max) => Math.min(max, Math.max(min, value));

const theme = getComputedStyle(document.documentElement);
export const colour = (name) => theme.getPropertyValue(`--${name}`);

/** Clears a canvas, and gives a pen that draws in CSS pixels. */
export function blank(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  const scale = Math.min(devicePixelRatio, 16384 / Math.max(height, 1));
  canvas.width = width * scale;
  canvas.height = height * scale;
  const pen = canvas.getContext("2d");
  pen.scale(scale, scale);
  pen.font = `10.5px ${colour("mono")}`;
  pen.textBaseline = "middle";
  return { pen, width, height };
}

/** Round times between two, far enough apart for their labels. */
export function timeMarks(from, to, pixels) {
  const least = ((to - from) * 70) / pixels;
  if (!(least > 0)) return [];
  const decade = 10 ** Math.floor(Math.log10(least));
  const step = [1, 2, 5, 10].map((n) => n * decade).find((size) => size >= least);
  const marks = [];
  for (let n = Math.ceil(from / step); n * step < to; n++) marks.push(+(n * step).toFixed(6));
  return marks;
}

/** As `replaceChildren`, but a child that stays is left alone, and so keeps the focus. */
export function arrange(parent, children) {
  for (const child of [...parent.children]) if (!children.includes(child)) child.remove();
  children.forEach((child, i) => parent.children[i] !== child && parent.insertBefore(child, parent.children[i] ?? null));
}
