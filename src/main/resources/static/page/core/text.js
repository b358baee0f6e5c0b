import { entryOf, readerLanguage } from "./language.js";
import { format } from "./message-format.js";

/**
 * Text that is put into words only when it is shown. `h` and `fill` word it again when the language changes, so
 * switching redraws nothing and loses nothing. A string made from it would stay in the old language.
 */
export class Sentence {
  /** @param {() => Child} word gives it in the current language */
  constructor(word) {
    this.word = word;
  }

  toString() {
    return partsOf(this)
      .map((part) => (part instanceof Node ? part.textContent : part))
      .join("");
  }
}

/**
 * The entry of a bundle. A value may be an element, and a function makes the element for a tag of its name.
 * @param {string} key @param {import("./message-format.js").Values} [values]
 */
export function t(key, values = {}) {
  return new Sentence(() => {
    const worded = Object.entries(values).map(([name, value]) => [
      name,
      value instanceof Sentence ? partsOf(value) : value,
    ]);
    return format(entryOf(key) ?? key, Object.fromEntries(worded), locale());
  });
}

/** The entry for a key that comes from the service, if the bundles have one. @param {Parameters<typeof t>} entry */
export function ifWorded(...entry) {
  return entryOf(entry[0]) === undefined ? undefined : t(...entry);
}

/** @param {number} value @param {Intl.NumberFormatOptions} [options] */
export function number(value, options) {
  return new Sentence(() => value.toLocaleString(locale(), options));
}

/** "a, b and c". @param {Child[]} items @param {Intl.ListFormatOptions} [options] */
export function listOf(items, options) {
  return new Sentence(() =>
    new Intl.ListFormat(locale(), options)
      .formatToParts(items.map((_, place) => String(place)))
      .map(({ type, value }) => (type === "element" ? items[Number(value)] : value)),
  );
}

/** @param {string | number | Date} instant @param {Intl.DateTimeFormatOptions} options */
export function dateTime(instant, options) {
  return new Sentence(() => new Date(instant).toLocaleString(locale(), options));
}

/** @param {string} date as YYYY-MM-DD */
export function longDate(date) {
  return dateTime(date, { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" });
}

/** As within a sentence, where most languages write it with a small letter. @param {string} tag */
export function languageName(tag) {
  return new Sentence(() => new Intl.DisplayNames(locale(), { type: "language" }).of(tag) ?? tag);
}

/** @param {Wording} text */
export function capitalised(text) {
  return new Sentence(() => String(text).replace(/^./u, (first) => first.toLocaleUpperCase(locale())));
}

/** The date where the player is, as YYYY-MM-DD. @param {number} [days] after today */
export function localDate(days = 0) {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() + days)).toISOString().slice(0, 10);
}

/** Whose conventions a bundle follows for numbers, dates and lists: English is written as in Britain. */
export function locale() {
  return entryOf("locale") ?? readerLanguage();
}

/** Its text and elements in the current language, with no sentence left among them. @param {Child} child @returns {(Node | string)[]} */
export function partsOf(child) {
  if (child instanceof Sentence) return partsOf(child.word());
  if (Array.isArray(child)) return child.flatMap(partsOf);
  if (child === false || child == null) return [];
  return [child instanceof Node ? child : String(child)];
}
