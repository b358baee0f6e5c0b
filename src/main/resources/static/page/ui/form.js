import { isTemporary } from "../core/http.js";
import { fieldOf, Refusal, reasonOf } from "../core/refusals.js";
import { Sentence, t } from "../core/text.js";
import { guarded } from "./controls.js";
import { fill, h, set } from "./dom.js";
import { showTrouble } from "./trouble.js";

let forms = 0;

/**
 * A form that keeps what was typed when it is refused, and says why beside the field at fault, or else its button.
 * @param {Wording} label @param {(values: Options) => unknown} action gets the fields that are filled
 * @param {Child[]} fields
 */
export function form(label, action, ...fields) {
  const refusal = h("p", { class: "refusal", role: "alert", id: `refusal-${++forms}` });
  const send = h("button", { class: "button primary" }, label);
  const element = h("form", {}, fields, refusal, send);

  /** @param {unknown} error */
  function refuse(error) {
    const control = controlOf(element, fieldOf(error) ?? "");
    if (control?.checkVisibility()) {
      (control.closest(".pair, .radios") ?? control.closest("label") ?? control).after(refusal);
      set(control, { "aria-invalid": "true", "aria-describedby": refusal.id });
      control.focus();
    }
    fill(refusal, reasonOf(error));
  }

  function withdrawRefusal() {
    const control = element.querySelector(`[aria-describedby=${refusal.id}]`);
    if (control instanceof HTMLElement) set(control, { "aria-invalid": null, "aria-describedby": null });
    fill(refusal);
    if (refusal.nextSibling !== send) send.before(refusal);
  }

  const submit = guarded(
    element,
    () => action(valuesOf(element)),
    (error, retry) => (isTemporary(error) ? showTrouble(error, retry) : refuse(error)),
  );
  // The browser's own checks would speak its language, and not the page's.
  element.noValidate = true;
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    withdrawRefusal();
    submit();
  });
  return element;
}

/** The fields that are filled, in the types that the API takes. @param {HTMLFormElement} form */
export function valuesOf(form) {
  for (const control of form.querySelectorAll("input, textarea")) {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement)) continue;
    const fault = control.willValidate && faultOf(control);
    if (fault) throw new Refusal(fault, control.name);
  }
  /** @type {Options} */
  const values = {};
  for (const [name, value] of new FormData(form)) {
    const control = controlOf(form, name);
    const type = control?.dataset.type ?? control?.getAttribute("type");
    const text = String(value);
    if (text.trim()) values[name] = type === "checkbox" ? true : type === "number" ? Number(text) : text;
  }
  return values;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} control */
function faultOf(control) {
  const { validity, required, value, minLength, labels } = control;
  const label = new Sentence(() => labels?.[0]?.firstChild?.textContent ?? control.ariaLabel);
  // To the browser, a field of spaces is filled.
  if (required && !value.trim() && !validity.badInput) return t("form.blank", { label });
  if (validity.tooShort) return t("form.too-short", { least: minLength });
  if (validity.valid) return null;
  if (control.type !== "number") return t("form.invalid");
  if (validity.rangeUnderflow) return t("form.too-small", { least: Number(control.getAttribute("min")) });
  if (validity.rangeOverflow) return t("form.too-big", { most: Number(control.getAttribute("max")) });
  return t("form.not-a-number");
}

/** @param {HTMLFormElement} form @param {string} name */
function controlOf(form, name) {
  return /** @type {HTMLElement | null} */ (form.querySelector(`[name="${CSS.escape(name)}"]`));
}
