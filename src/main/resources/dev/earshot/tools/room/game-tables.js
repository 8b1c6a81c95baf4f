// A running game's voices, and its refused and stolen plays.

import { element, setText } from "./dom.js";
import { decibels } from "./mixer.js";
import { meaning, whyStolen } from "./reasons.js";

/** A loss as new as this is listed first, and marked. */
const RECENT_SECONDS = 3;

/** A table whose cells are rewritten in place. `rowsOf` makes `{ kind, cells, title }` of a report, and `noteOf` what stands below. */
function table(heads, rowsOf, noteOf) {
  const body = element("tbody", {});
  const note = element("p", { class: "hint" });
  const head = element("thead", {}, element("tr", {}, ...heads.map((name) => element("th", { scope: "col" }, name))));
  const show = (report) => {
    const rows = rowsOf(report);
    while (body.rows.length > rows.length) body.deleteRow(-1);
    while (body.rows.length < rows.length) body.append(element("tr", {}, ...heads.map(() => element("td", {}))));
    rows.forEach(({ kind, cells, title }, index) => {
      const row = body.rows[index];
      row.className = kind;
      row.title = title;
      cells.forEach((text, column) => setText(row.cells[column], text));
    });
    setText(note, noteOf(report));
  };
  return { frame: element("div", { class: "scroll", tabindex: 0 }, element("table", {}, head, body), note), show };
}

export const voiceTable = () =>
  table(
    ["Sound", "Bus", "State", "dB", "Metres"],
    ({ voices }) =>
      voices
        .toSorted((a, b) => (a.state === "virtual") - (b.state === "virtual") || b.loops - a.loops || a.since - b.since)
        .map(({ sound, bus, state, loops, level, distance, occlusion }) => ({
          kind: state,
          title: `${sound} on ${bus}${occlusion > 0 ? `, occlusion ${occlusion.toFixed(2)}` : ""}`,
          cells: [sound, bus, state === "playing" && loops ? "looping" : state, level === undefined ? "" : decibels(20 * Math.log10(level)), distance?.toFixed(1) ?? ""],
        })),
    ({ voices, unlisted }) => (unlisted ? "There may be more. Filter by name to find one." : voices.length ? "" : "None"),
  );

export const lossTable = () =>
  table(
    ["Sound", "Why", "Times", "Ago"],
    ({ losses, time }) => {
      const age = (loss) => Math.max(RECENT_SECONDS, time - loss.time);
      return losses
        .toSorted((a, b) => age(a) - age(b) || a.sound.localeCompare(b.sound) || a.reason.localeCompare(b.reason) || a.stolen - b.stolen)
        .map((loss) => {
          const why = `${loss.stolen ? "Stolen" : "Refused"}, ${loss.reason}`;
          return {
            kind: `${loss.stolen ? "stolen" : "refused"} ${age(loss) === RECENT_SECONDS ? "recent" : ""}`,
            title: loss.sound,
            cells: [loss.sound, `${why}\n${loss.stolen ? whyStolen(loss.reason) : meaning(loss.reason)}`, String(loss.count), `${Math.max(0, time - loss.time).toFixed(0)} s`],
          };
        });
    },
    ({ losses }) => (losses.length ? "" : "None"),
  );
