import { h } from "./dom.js";

/** Links to sibling views. @param {Wording} label @param {{path: string, label: Wording, current: boolean}[]} items */
export function tabs(label, items) {
  const links = items.map((item) =>
    h("a", { href: `#${item.path}`, "aria-current": item.current && "page" }, item.label),
  );
  return h("nav", { class: "tabs", "aria-label": label }, links);
}
