import { isTemporary } from "../core/http.js";
import { reasonOf } from "../core/refusals.js";
import { guarded } from "./controls.js";
import { h } from "./dom.js";
import { showTrouble } from "./trouble.js";

/**
 * A form that keeps what was typed when it is refused, and says why beside its button.
 * @param {string} label @param {(values: Options) => unknown} action gets the fields that are filled
 * @param {Child[]} fields
 */
export function form(label, action, ...fields) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const element = h("form", {}, fields, refusal, h("button", { class: "button primary" }, label));
  const submit = guarded(
    element,
    () => action(valuesOf(element)),
    (error, retry) => {
      if (isTemporary(error)) showTrouble(error, retry);
      else refusal.textContent = reasonOf(error, (name) => labelOf(element, name));
    },
  );
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    refusal.textContent = "";
    submit();
  });
  return element;
}

/** The fields that are filled, in the types that the API takes. @param {HTMLFormElement} form */
function valuesOf(form) {
  /** @type {Options} */
  const values = {};
  for (const [name, value] of new FormData(form)) {
    const control = form.querySelector(`[name=${name}]`);
    const type = control?.getAttribute("type");
    const text = String(value);
    if (text.trim()) values[name] = type === "checkbox" ? true : type === "number" ? Number(text) : text;
    // To the browser, a field of spaces is filled.
    else if (control?.hasAttribute("required")) throw new Error(`${labelOf(form, name)} cannot be blank.`);
  }
  return values;
}

/** @param {HTMLFormElement} form @param {string} name */
function labelOf(form, name) {
  return form.querySelector(`.field:has([name=${name}]) > span`)?.textContent?.replace(" (optional)", "");
}
