// An item is anything in a bank that can be heard: a sound, score, event, line, snapshot or bus.

let byKey = new Map();

/** Each type has ids of its own, so it takes both to name an item. */
export const keyOf = (item) => item && `${item.type}:${item.id}`;

export const find = (item) => byKey.get(keyOf(item));

export const all = () => [...byKey.values()];

export function takeItems(items) {
  byKey = new Map(items.map((item) => [keyOf(item), item]));
}
