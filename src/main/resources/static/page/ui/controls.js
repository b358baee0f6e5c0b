import { Failure } from "../core/api.js";
import { h } from "./dom.js";
import { clearTrouble, reasonOf, showTrouble } from "./trouble.js";

/**
 * Makes an action run once at a time, however fast it is clicked.
 * @param {HTMLElement} control @param {() => unknown} action @param {typeof showTrouble} onFailure
 */
function guarded(control, action, onFailure) {
  return async function run() {
    if (control.ariaBusy === "true") return;
    control.ariaBusy = "true";
    clearTrouble(run);
    try {
      await action();
    } catch (error) {
      onFailure(error, run);
    } finally {
      control.ariaBusy = null;
    }
  };
}

/** @param {Child} label @param {() => unknown} action */
export function button(label, action, style = "button") {
  const control = h("button", { type: "button", class: style }, label);
  control.addEventListener("click", guarded(control, action, showTrouble));
  return control;
}

/**
 * A form that keeps what was typed when it is refused, and says why beside its button.
 * @param {string} label @param {(values: Record<string, string>) => unknown} action gets the fields that are filled
 * @param {Child[]} fields
 */
export function form(label, action, ...fields) {
  const refusal = h("p", { class: "refusal", role: "alert" });
  const element = h("form", {}, fields, refusal, h("button", { class: "button primary" }, label));
  const send = () => {
    const entries = [...new FormData(element)].map(([name, value]) => [name, String(value)]);
    return action(Object.fromEntries(entries.filter(([, value]) => value?.trim())));
  };
  const submit = guarded(element, send, (error, retry) => {
    if (error instanceof Failure && error.temporary) showTrouble(error, retry);
    else refusal.textContent = reasonOf(error);
  });
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    refusal.textContent = "";
    submit();
  });
  return element;
}

/** @param {string} question @param {string} consequence @param {string} yes @returns {Promise<boolean>} */
export function confirmed(question, consequence, yes) {
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": "question" },
    h("h2", { id: "question" }, question),
    h("p", {}, consequence),
    h(
      "form",
      { method: "dialog", class: "actions" },
      h("button", { class: "button" }, "Cancel"),
      h("button", { class: "button danger", value: "yes" }, yes),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
