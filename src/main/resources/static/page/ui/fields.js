import { h } from "./dom.js";

/** For a word, a name or a token, which a phone must not correct or remember. */
export const VERBATIM = { autocomplete: "off", autocapitalize: "none", autocorrect: "off", spellcheck: "false" };

/** @typedef {{value: string, label: Wording, note?: Wording}} Choice */

/** @param {Wording} label @param {HTMLElement} control @param {Wording} [note] */
export function field(label, control, note) {
  return h("label", { class: "field" }, h("span", {}, label), control, note && h("small", {}, note));
}

/** @param {Wording} label @param {string} name @param {Choice[]} choices @param {unknown} [chosen] */
export function menu(label, name, choices, chosen) {
  const options = choices.map(({ value, label }) => h("option", { value, selected: value === chosen }, label));
  return field(label, h("select", { name }, options));
}

/** @param {Wording} label @param {string} name @param {unknown} [chosen] */
export function checkbox(label, name, chosen) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", name, checked: chosen === true }), label);
}

/** @param {Wording} legend @param {string} name @param {Choice[]} choices @param {unknown} chosen */
export function radios(legend, name, choices, chosen) {
  const options = choices.map(({ value, label, note }) =>
    h(
      "label",
      {},
      h("span", {}, h("input", { type: "radio", name, value, checked: value === chosen }), h("strong", {}, label)),
      note && h("small", {}, note),
    ),
  );
  return h("fieldset", {}, h("legend", {}, legend), h("div", { class: "radios" }, options));
}
