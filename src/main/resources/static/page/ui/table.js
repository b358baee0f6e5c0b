import { number } from "../core/text.js";
import { h } from "./dom.js";

/**
 * @param {Wording} caption @param {Child[]} headings
 * @param {{cells: Child[], style?: string | false}[]} rows
 */
export function table(caption, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map(({ cells, style }) =>
    h(
      "tr",
      { class: style },
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  return h(
    "table",
    {},
    h("caption", { class: "unseen" }, caption),
    h("thead", {}, h("tr", {}, head)),
    h("tbody", {}, body),
  );
}

/** A number with a bar of its size. @param {number} value @param {number} most */
export function bar(value, most) {
  return h("span", { class: "bar", "--share": value / (most || 1) }, number(value));
}
