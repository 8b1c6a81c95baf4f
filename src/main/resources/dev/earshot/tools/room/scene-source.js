// The scene that is open: the command line's, or a file from the page, which outlives a reload of the tab.

import { keep } from "./memory.js";

const MOST_MEGABYTES = 32;
const CACHE = "scene";

/** Of the file from the page. Its text is too large for the tab's own storage, so the browser's cache has that. */
let label = keep("scene-file", () => label);

export const namedSource = (name) => ({ name, path: "/named-scene", body: "" });

export async function fileSource(file) {
  if (file.size > MOST_MEGABYTES << 20) throw new Error(`${file.name} is larger than the room's limit of ${MOST_MEGABYTES} MB.`);
  const body = await file.arrayBuffer();
  label = { name: file.name, key: `/${crypto.randomUUID()}` };
  await store(label.key, body).catch(() => (label = null));
  return { name: file.name, path: "/scene", body };
}

async function store(key, body) {
  await caches.delete(CACHE);
  await (await caches.open(CACHE)).put(key, new Response(body));
}

/** The file that was open before the reload; null if there was none, or another tab has opened one since. */
export async function keptSource() {
  const kept = label && (await caches.match(label.key));
  return kept ? { name: label.name, path: "/scene", body: await kept.arrayBuffer() } : null;
}
