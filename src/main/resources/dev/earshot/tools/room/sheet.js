// Shows a rendering of the chosen item: its figures, plots, plan and parts.

import { byId, element } from "./dom.js";
import { showParts } from "./parts.js";
import { planText } from "./plan.js";
import { plot } from "./plots.js";

const FIGURES = [
  ["seconds", "Length", 2, " s"],
  ["peak", "Peak", 1, " dBFS"],
  ["loudness", "Loudest 400 ms", 1, " LUFS"],
  ["centroid", "Centroid", 0, " Hz"],
  ["balance", "Balance", 2, ""],
];

export async function showSheet(item, heard, actions) {
  const hasParts = item !== undefined && (item.type !== "sound" || heard.parts?.length > 0);
  byId("figures").replaceChildren(...FIGURES.map((row) => figure(heard, ...row)));
  byId("plan-title").textContent = heard.scene ? "Rendered as this scene" : "Plan";
  byId("plan").textContent = heard.scene ?? (heard.plan ? planText(heard.plan) : "");
  byId("plan-card").hidden = hasParts && !heard.scene;
  byId("criteria-card").hidden = hasParts;
  byId("parts-card").hidden = !hasParts;
  showParts(item, heard.parts ?? [], actions);
  await plot(heard.wav);
}

function figure(heard, name, label, places, unit) {
  const text = name in heard ? heard[name].toFixed(places).replace(/^-(?=[0.]+$)/, "").replace("-", "−") + unit : "–";
  return element("div", {}, element("dt", {}, label), element("dd", { id: name }, text));
}
