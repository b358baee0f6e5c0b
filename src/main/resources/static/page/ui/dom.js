import { onLanguageChange } from "../core/language.js";
import { partsOf, Sentence } from "../core/text.js";

/**
 * A function listens for the event that its name gives, and `--name` sets a custom property.
 * @typedef {Record<string, Wording | number | boolean | null | undefined | ((event: Event) => unknown)>} Attributes
 */

/** How a node's sentences are worded, by the attribute that each is in, or "" for its content. @type {WeakMap<Node, Map<string, () => void>>} */
const wordings = new WeakMap();
/** The same nodes, since one that is off the screen now may be shown later. @type {Set<WeakRef<Node>>} */
const worded = new Set();
const collected = new FinalizationRegistry((/** @type {WeakRef<Node>} */ reference) => worded.delete(reference));

onLanguageChange(() => {
  for (const reference of [...worded]) {
    const node = reference.deref();
    for (const word of (node && wordings.get(node)?.values()) ?? []) word();
  }
});

/**
 * Makes an element. Children go in as nodes or as text, never as markup.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {Attributes} [attributes] @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  set(element, attributes);
  fill(element, children);
  return element;
}

/** Sets attributes, and removes those that are false or null. @param {HTMLElement} element @param {Attributes} attributes */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    wordings.get(element)?.delete(name);
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value instanceof Sentence) keepWorded(element, name, () => element.setAttribute(name, String(value)));
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
}

/** @param {Element} element @param {Child[]} children */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/** @param {Child} child @returns {(Node | string)[]} */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child instanceof Sentence ? [nodeOf(child)] : partsOf(child);
}

/** A sentence with elements in it gets a span, since their order differs between languages. @param {Sentence} sentence */
function nodeOf(sentence) {
  const node = partsOf(sentence).some((part) => part instanceof Node) ? document.createElement("span") : new Text();
  keepWorded(node, "", () => {
    if (node instanceof Text) node.data = String(sentence);
    else node.replaceChildren(...partsOf(sentence));
  });
  return node;
}

/**
 * Words a node now, and again in each new language for as long as the node exists.
 * @param {Node} node @param {string} place tells apart several wordings of one node @param {() => void} word
 */
export function keepWorded(node, place, word) {
  if (!wordings.has(node)) {
    const reference = new WeakRef(node);
    wordings.set(node, new Map());
    worded.add(reference);
    collected.register(node, reference);
  }
  wordings.get(node)?.set(place, word);
  word();
}

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} path a route of this page @param {Child} label @param {string} [style] */
export function link(path, label, style) {
  return h("a", { href: `#${path}`, class: style }, label);
}

/** For a tag in a sentence, whose words become the link. @param {string} path a route of this page */
export function linkTo(path) {
  return (/** @type {Child} */ label) => link(path, label);
}

/** Shapes that a screen reader reads as one phrase. @param {string} style @param {Wording} label @param {Child} shapes */
export function picture(style, label, shapes) {
  return h("span", { class: style, role: "img", "aria-label": label }, shapes);
}
