import { request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { listOf, t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { clearAllTrouble } from "../ui/trouble.js";

/** @import { Failure } from "../core/http.js" */

/** The coach's advice, or else why the answers so far lead nowhere. @typedef {{advice?: Api["Solution"], deadEnd?: Failure}} Verdict */

/** @param {string} kind @param {object} body @returns {Promise<Verdict>} */
export async function solve(kind, body) {
  try {
    return { advice: await request("POST", `/${kind}/solve`, { body }) };
  } catch (error) {
    if (refusedAs(error, "contradiction") || refusedAs(error, "no-advice")) return { deadEnd: error };
    throw error;
  }
}

/**
 * The service stores nothing, so the position is kept in the tab's history. It outlasts a reload, which a phone makes
 * when its owner has been looking at the other app.
 * @param {object | null} position @param {AbortSignal} signal of the visit, after which the history's entry is another's
 */
export function keep(position, signal) {
  if (!signal.aborted) history.replaceState({ position }, "");
}

export function kept() {
  return history.state?.position ?? null;
}

/** What Parlour says. It takes the focus, since the controls under it are drawn anew after each answer. */
export function statusLine() {
  return h("p", { class: "status", tabindex: -1 });
}

/** Begins a turn. Trying an earlier failure again would now undo newer answers. @param {HTMLElement} status */
export function turnTo(status) {
  clearAllTrouble();
  status.focus({ preventScroll: true });
  status.parentElement?.scrollIntoView({ block: "nearest" });
}

/** @param {string} kind @param {Api["Solution"]} advice @param {string} [language] that of the words */
export function whatFits(kind, { candidates, examples }, language) {
  const secrets = examples.map((secret) => h("bdi", { lang: language, translate: "no" }, secret));
  return h(
    "p",
    { class: "fits" },
    t("solve.fit", { kind, count: candidates }),
    " ",
    candidates > 0 &&
      t("solve.examples", { all: String(candidates === examples.length), examples: listOf(secrets, { type: "unit" }) }),
  );
}
