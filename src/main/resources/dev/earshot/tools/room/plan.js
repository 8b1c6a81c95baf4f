// Lays a plan out to be read: short parts share a line, and numbers have five digits.

const WIDTH = 34;

export const planText = (json) => layOut(JSON.parse(json)).trim();

function layOut(value) {
  if (typeof value === "number") return String(+value.toPrecision(5));
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return value.map((item) => indented(`\n- `, layOut(item).trim())).join("") || "none";
  const lines = [];
  let open = false;
  for (const [key, part] of Object.entries(value)) {
    const text = indented(`${key}: `, layOut(part));
    const isShort = !text.includes("\n");
    if (open && isShort && lines.at(-1).length + text.length <= WIDTH) lines.push(`${lines.pop()}  ${text}`);
    else lines.push(text);
    open = isShort;
  }
  return `\n${lines.join("\n")}`;
}

const indented = (lead, text) => lead + text.replaceAll("\n", "\n  ");
