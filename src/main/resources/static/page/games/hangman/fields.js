import { h } from "../../ui/dom.js";
import { checkbox, choicesOf, field, menu, VERBATIM } from "../../ui/fields.js";

const LANGUAGES = "en ar cs da nl fi fr de el he hi hu it ko no pl pt ro ru es sv tr uk vi cy".split(" ");

/** @type {KindFields} */
export const hangmanFields = {
  game: (rules, chosen) => h("div", { class: "pair" }, category(rules, chosen), figure(rules, chosen)),
  ownSecret: (rules) => [
    field("Your word or phrase", h("input", { name: "word", required: true, dir: "auto", ...VERBATIM })),
    field("A clue (optional)", h("input", { name: "category" })),
    h("div", { class: "pair" }, language(), figure(rules)),
    accents(),
  ],
  challenge: (rules) => h("div", { class: "pair" }, figure(rules), maxHints()),
  ownList: () => [language(), accents()],
  drawn: category,
  listExample: "because\nfriend\nice cream",
};

/** @param {Rules} rules @param {Options} [chosen] */
function category({ options: { categories = [] } }, chosen) {
  return menu("Category", "category", [{ value: "", label: "Any word" }, ...choicesOf(categories)], chosen?.category);
}

/** @param {Rules} rules @param {Options} [chosen] */
function figure({ options: { figures = [] } }, chosen) {
  return menu("Drawing", "figure", choicesOf(figures), chosen?.figure);
}

/** The language decides which letters count as equal in someone's own words. */
function language() {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const languages = LANGUAGES.map((value) => ({ value, label: names.of(value) ?? value }));
  return menu("Language", "language", languages);
}

function maxHints() {
  return field("Hints a round", h("input", { name: "maxHints", type: "number", min: 0, value: 0, required: true }));
}

function accents() {
  return checkbox("Accents must match: e does not find é", "strictAccents");
}
