import { isResumable, isTemporary } from "../core/http.js";
import { afterOutage } from "../core/outage.js";
import { reasonOf } from "../core/refusals.js";
import { t } from "../core/text.js";
import { byId, fill, h } from "./dom.js";

/** Each action that failed, with why. One failure never hides another's retry. @type {Map<() => unknown, unknown>} */
const failures = new Map();

/** Shows a failure, and offers to retry one that may pass. @param {unknown} error @param {() => unknown} [retry] */
export function showTrouble(error, retry = () => {}) {
  failures.set(retry, error);
  draw(document.activeElement)?.focus();
  const resume = () => {
    clearTrouble(retry);
    retry();
  };
  if (isResumable(error)) afterOutage(resume, () => failures.get(retry) === error);
}

/** Withdraws the failure of an action that is being tried again. @param {() => unknown} retry */
export function clearTrouble(retry) {
  if (failures.delete(retry)) draw(null);
}

export function clearAllTrouble() {
  failures.clear();
  draw(null);
}

/** @param {Element | null} origin gets the focus back */
function draw(origin) {
  const latest = [...failures].at(-1);
  if (!latest) {
    fill(byId("trouble"));
    return null;
  }
  const [action, error] = latest;
  const onclick = () => {
    if (origin instanceof HTMLElement) origin.focus();
    if (isTemporary(error)) retryAll();
    else clearTrouble(action);
  };
  const button = h(
    "button",
    { type: "button", class: "button", onclick },
    isTemporary(error) ? t("common.try-again") : t("common.close"),
  );
  fill(byId("trouble"), h("p", {}, reasonOf(error)), button);
  return button;
}

function retryAll() {
  const retries = [...failures].filter(([, error]) => isTemporary(error));
  clearAllTrouble();
  for (const [retry] of retries) retry();
}
