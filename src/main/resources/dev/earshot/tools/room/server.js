// Calls to the room's server. A failure is an Error whose message can be shown.

export async function call(path, body) {
  let response;
  try {
    response = await fetch(path, body === undefined ? {} : { method: "POST", body });
  } catch {
    throw new Error("The room is not answering. Is earshot room still running?");
  }
  if (!response.ok) throw new Error(await response.text());
  return response;
}

/** A rendering: what the engine says of it, with its file as `wav`. */
export async function render(path, body) {
  const response = await call(path, body);
  const split = Number(response.headers.get("Json-Length"));
  const all = await response.blob();
  return { ...JSON.parse(await all.slice(0, split).text()), wav: all.slice(split, all.size, "audio/wav") };
}

/**
 * Runs one job at a time. Of those that come meanwhile only the last runs, as when a slider is dragged.
 * Each call's promise settles when none is left.
 */
export function oneAtATime(view) {
  let waiting = null;
  let running = null;
  async function run() {
    view.ariaBusy = "true";
    try {
      while (waiting) {
        const next = waiting;
        waiting = null;
        await next();
      }
    } finally {
      running = null;
      view.ariaBusy = "false";
    }
  }
  return (job) => {
    waiting = job;
    return (running ??= run());
  };
}
