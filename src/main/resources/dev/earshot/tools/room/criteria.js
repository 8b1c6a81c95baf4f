// The table of criteria.

import { byId, element } from "./dom.js";
import { call } from "./server.js";

const LABELS = { pass: "pass", fail: "FAIL", not_applicable: "n/a", listen: "listen" };
const verdict = byId("verdict");
let measured = null;
let latest = null;

byId("unfold").addEventListener("click", () => showCriteriaInFull(!byId("sheet").classList.contains("criteria-in-full")));

/** In full, the table takes the place of the plots and the plan. */
export function showCriteriaInFull(isFull) {
  byId("sheet").classList.toggle("criteria-in-full", isFull);
  byId("unfold").textContent = isFull ? "Show plots" : "Show in full";
}

/** Empties the table if it is of another sound, seed or save than this one. */
export function keepCriteriaOf(subject) {
  latest = subject;
  if (subject === measured) return;
  measured = null;
  showCriteriaInFull(false);
  byId("unfold").hidden = true;
  verdict.textContent = "Plays the sound near and far, behind a wall and in bursts, and measures what comes out.";
  byId("findings").replaceChildren();
}

export async function runCriteria(request) {
  const subject = (measured = latest);
  verdict.textContent = "Measuring…";
  try {
    const { criteria } = await (await call("/criteria", request)).json();
    if (subject !== measured) return;
    const count = (wanted) => criteria.filter((finding) => finding.verdict === wanted).length;
    const marks = criteria.map(({ id, name, verdict }) =>
      element("span", { class: `mark ${verdict}`, title: `${name}: ${LABELS[verdict]}`, "aria-hidden": true }, id));
    verdict.replaceChildren(...marks, element("span", {}, `${count("pass")} pass, ${count("fail")} fail, ${count("not_applicable")} n/a`));
    byId("findings").replaceChildren(...criteria.map(row));
    byId("unfold").hidden = false;
    showCriteriaInFull(true);
  } catch (failure) {
    if (subject === measured) verdict.textContent = failure.message;
  }
}

function row({ id, name, verdict, checks }) {
  return element(
    "tr",
    {},
    element("th", { scope: "row" }, `${id} ${name}`),
    element("td", { class: verdict }, LABELS[verdict]),
    element("td", {}, ...checks.map((check) => element("div", { class: check.verdict }, check.text))),
  );
}
