// Finds items by what people call them: in any form of a word, by its synonyms, and despite a slip.

import { SYNONYMS } from "./synonyms.js";

const FILLERS = new Set(["a", "an", "the", "of", "on", "in", "for", "and", "sound", "sounds"]);
const SHORTEST_PART = 4;
const SHORTEST_WITH_A_SLIP = 5;

/** "stepMetal2" has the words step, metal and 2. */
const wordsOf = (text) => text.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? [];

/** The same for "step", "steps" and "stepping". It need not be a word. */
const stem = (word) =>
  word
    .replace(/(?<=..)(ies|ied)$/, "y")
    .replace(/(?<=..[^su])s$/, "")
    .replace(/(?<=[aeiouy].*)(?<=...)(ing|ed)$/, "")
    .replace(/(?<=...)e$/, "")
    .replace(/(?<=..)([^aeiou])\1$/, "$1");

/** With those of each two words as one, so that "powerup" finds power_up. */
function stemsOf(text) {
  const words = wordsOf(text);
  return [...words, ...words.slice(1).map((word, i) => words[i] + word)].map(stem);
}

const synonyms = new Map();
for (const [asked, found] of SYNONYMS) {
  for (const word of asked.map(stem)) synonyms.set(word, [...(synonyms.get(word) ?? []), ...found.map(stem)]);
}

const indexes = new WeakMap();

function indexOf(item) {
  if (!indexes.has(item)) {
    const { id, bank, type, kind, bus, group, note, caption } = item;
    const field = (...texts) => ({ text: texts.join(" ").toLowerCase(), stems: stemsOf(texts.join(" ")) });
    indexes.set(item, { name: field(id), labels: field(fileName(bank), type, kind, bus, group), prose: field(note, caption) });
  }
  return indexes.get(item);
}

export const fileName = (path) => path.split(/[/\\]/).at(-1);

/** The items that have every word of the query, the best first. Only if there are none is a loose fit enough. */
export function search(items, query) {
  const whole = query.trim().toLowerCase();
  const typed = whole.split(/[\s_]+/).filter(Boolean);
  const words = typed.every((word) => FILLERS.has(word)) ? typed : typed.filter((word) => !FILLERS.has(word));
  const ranked = (rate) =>
    items
      .map((item) => ({ item, points: points(indexOf(item), whole, words.map((word) => rate(indexOf(item), word, stem(word)))) }))
      .filter(({ points }) => points > 0)
      .sort((a, b) => b.points - a.points)
      .map(({ item }) => item);
  const found = words.length ? ranked(fit) : items;
  return found.length ? found : ranked((...given) => fit(...given) || looseFit(...given));
}

function points({ name }, whole, fits) {
  if (name.text === whole) return Infinity;
  return fits.includes(0) ? 0 : fits.reduce((sum, each) => sum + each, name.text.startsWith(whole) ? 1 : 0);
}

/** A word counts for more in the id than elsewhere, and as itself than as a synonym. */
function fit({ name, labels, prose }, word, root) {
  if (name.stems.includes(root)) return 12;
  if (hasSynonym(name, root)) return 8;
  if (name.text.includes(word)) return 6;
  if (labels.stems.includes(root) || prose.stems.includes(root)) return 4;
  return hasSynonym(labels, root) || labels.text.includes(word) || prose.text.includes(word) ? 2 : 0;
}

const hasSynonym = ({ stems }, root) => stems.some((each) => synonyms.get(root)?.includes(each));

/** The word is a compound such as "raindrop", has a slip in it, or has a synonym in the note. */
function looseFit({ name, prose }, word, root) {
  const isPart = (part) => part.length >= SHORTEST_PART && (root.startsWith(part) || root.endsWith(part));
  const wasMeant = (each) => [each, ...(synonyms.get(each) ?? [])].some((known) => isOneEditFrom(root, known));
  if (name.stems.some(isPart) || (word.length >= SHORTEST_WITH_A_SLIP && name.stems.some(wasMeant))) return 2;
  return hasSynonym(prose, root) ? 1 : 0;
}

/** Whether one letter was added, left out or changed, or two were swapped. */
function isOneEditFrom(a, b) {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  const [x, y] = [a.slice(at), b.slice(at)];
  return x.slice(1) === y || x === y.slice(1) || x.slice(1) === y.slice(1) || x === y[1] + y[0] + y.slice(2);
}
