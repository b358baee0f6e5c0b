/**
 * Makes an element. Children go in as nodes or as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: Event) => unknown)>} [attributes]
 *   a function listens for the event that its name gives; `--name` sets a custom property
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  fill(element, children);
  return element;
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  if (child === false || child == null) return [];
  return [child instanceof Node ? child : String(child)];
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} path a route of this page @param {Child} label @param {string} [style] */
export function link(path, label, style) {
  return h("a", { href: `#${path}`, class: style }, label);
}

/** Shapes that a screen reader reads as one phrase. @param {string} style @param {string} label @param {Child} shapes */
export function picture(style, label, shapes) {
  return h("span", { class: style, role: "img", "aria-label": label }, shapes);
}
