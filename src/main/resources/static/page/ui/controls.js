import { t } from "../core/text.js";
import { h } from "./dom.js";
import { settle } from "./stray.js";
import { clearTrouble, showTrouble } from "./trouble.js";

/**
 * Makes an action run once at a time, however fast it is clicked.
 * @param {HTMLElement} control @param {() => unknown} action @param {(error: unknown, retry: () => unknown) => void} onFailure
 */
export function guarded(control, action, onFailure) {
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
 * Asks before something that cannot be undone. Cancel has the focus, so a stray Enter means no.
 * @param {Child} question @param {Child} consequence @param {Wording} yes @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, yes) {
  return ask(question, consequence, { yes: h("button", { class: "button danger", value: "yes" }, yes) }).answer;
}

/**
 * Opens a dialog, whose answer is true if it closes with "yes".
 * @param {Child} question @param {Child} consequence
 * @param {{yes?: Child, proof?: Child}} way how to agree: a button beside Cancel, or a form above it
 */
export function ask(question, consequence, { yes, proof }) {
  const dialog = h(
    "dialog",
    { class: "card", "aria-labelledby": "question" },
    h("h2", { id: "question" }, question),
    h("p", {}, consequence),
    proof,
    h("form", { method: "dialog", class: "actions" }, h("button", { class: "button" }, t("common.cancel")), yes),
  );
  document.body.append(dialog);
  dialog.showModal();
  settle();
  dialog.addEventListener("submit", settle);
  /** @type {Promise<boolean>} */
  const answer = new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
  return { dialog, answer };
}

/** Answers no to every question, for when the page that asked it goes. */
export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close("");
}
