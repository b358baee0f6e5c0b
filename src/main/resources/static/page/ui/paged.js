import { get } from "../core/api.js";
import { t } from "../core/text.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";

/**
 * A list that the service gives a page at a time.
 * @template T
 * @param {string} path with a query @param {Page<T>} first @param {(items: T[]) => Child} draw gets all so far
 */
export function paged(path, first, draw) {
  const element = h("div", { class: "stack" });
  /** @param {Page<T>} page */
  function show({ items, nextCursor }) {
    const more = async () => {
      /** @type {Page<T>} */
      const next = await get(`${path}&cursor=${encodeURIComponent(nextCursor ?? "")}`);
      show({ ...next, items: [...items, ...next.items] });
    };
    fill(element, draw(items), nextCursor !== null && button(t("common.show-more"), more));
  }
  show(first);
  return element;
}
