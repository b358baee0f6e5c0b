// The part of ICU's MessageFormat that the bundles use: {name}, plural, selectordinal and select, and <name>…</name>
// around words that become a link or another element. A test compares it with ICU4J on every entry.

/** @typedef {Record<string, Child | boolean | ((inside: Child) => Child)>} Values */
/** @typedef {(values: Values, count?: number) => Child} Part `count` is what # stands for */

const TOKEN =
  /\{\s*(?<name>\w+)\s*(?:\}|,\s*(?<choice>plural|selectordinal|select)\s*,)|<(?<tag>\w+)>|(?<end>\}|<\/\w+>|$)|#|[^{}<#]+/y;
const CASE = /\s*(?:(?<label>[=\w-]+)\s*\{|\})/y;

/** @param {string} message @param {Values} values @param {string} locale @returns {Child} */
export function format(message, values, locale) {
  let position = 0;

  /** @param {RegExp} pattern @returns {Record<string, string | undefined> & {text: string}} */
  function read(pattern) {
    pattern.lastIndex = position;
    const match = pattern.exec(message);
    if (!match) throw new SyntaxError(`Unexpected text at ${position} in: ${message}`);
    position = pattern.lastIndex;
    return { ...match.groups, text: match[0] };
  }

  /** Reads up to the end of the message, case or tag. @returns {Part} */
  function sequence() {
    /** @type {Part[]} */
    const parts = [];
    for (let token = read(TOKEN); token.end === undefined; token = read(TOKEN)) {
      const { text, name, choice, tag } = token;
      if (name && choice) parts.push(oneOf(name, choice));
      else if (name) parts.push((values) => shown(values[name]));
      else if (tag) parts.push(element(tag));
      else parts.push((_, count) => (text === "#" && count !== undefined ? shown(count) : text));
    }
    return (values, count) => parts.map((part) => part(values, count));
  }

  /** @param {string} name @param {string} choice @returns {Part} */
  function oneOf(name, choice) {
    /** @type {Map<string, Part>} */
    const cases = new Map();
    for (let { label } = read(CASE); label; { label } = read(CASE)) cases.set(label, sequence());
    return (values) => {
      if (choice === "select") return (cases.get(String(values[name])) ?? cases.get("other"))?.(values);
      const count = Number(values[name]);
      const form = new Intl.PluralRules(locale, { type: choice === "plural" ? "cardinal" : "ordinal" }).select(count);
      return (cases.get(`=${count}`) ?? cases.get(form) ?? cases.get("other"))?.(values, count);
    };
  }

  /** @param {string} tag @returns {Part} */
  function element(tag) {
    const inside = sequence();
    return (values, count) => {
      const wrap = values[tag];
      return typeof wrap === "function" ? wrap(inside(values, count)) : inside(values, count);
    };
  }

  /** @param {Values[string]} value @returns {Child} */
  function shown(value) {
    if (typeof value === "number") return value.toLocaleString(locale);
    return typeof value === "function" || value === true ? null : value;
  }

  return sequence()(values);
}
