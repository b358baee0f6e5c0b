import { capitalised, plural } from "../core/text.js";
import { h } from "../ui/dom.js";
import { menu, radios } from "../ui/fields.js";

const LANGUAGES = "en ar cs da nl fi fr de el he hi hu it ko no pl pt ro ru es sv tr uk vi cy".split(" ");

/** @param {string[]} values */
function choices(values) {
  return values.map((value) => ({ value, label: capitalised(value) }));
}

/** @param {Rules} rules @param {Options} [chosen] */
export function difficultyField({ difficulties }, chosen) {
  const presets = difficulties.map((preset) => ({
    value: preset.difficulty,
    label: capitalised(preset.difficulty),
    note:
      "lives" in preset
        ? plural(preset.lives, "life", "lives")
        : `${preset.length}\u00a0pegs, ${preset.colors}\u00a0colours`,
  }));
  return radios("Difficulty", "difficulty", presets, chosen?.difficulty ?? "medium");
}

/** @param {Rules} rules @param {Options} [chosen] */
export function categoryField({ options: { categories } }, chosen) {
  const any = { value: "", label: "Any word" };
  return categories && menu("Category", "category", [any, ...choices(categories)], chosen?.category);
}

/** @param {Rules} rules @param {Options} [chosen] */
export function figureField({ options: { figures } }, chosen) {
  return figures && menu("Drawing", "figure", choices(figures), chosen?.figure);
}

/** Which letters count as equal in someone's own words. */
export function alphabetFields() {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const languages = LANGUAGES.map((value) => ({ value, label: names.of(value) ?? value }));
  const accents = [
    { value: "", label: "e finds é" },
    { value: "yes", label: "Must match" },
  ];
  return h(
    "div",
    { class: "pair" },
    menu("Language", "language", languages),
    menu("Accents", "strictAccents", accents),
  );
}

/** A form's text as the types that the API takes. @param {Record<string, string>} values */
export function typed({ strictAccents, rounds, ...text }) {
  return { ...text, strictAccents: strictAccents ? true : undefined, rounds: rounds ? Number(rounds) : undefined };
}
