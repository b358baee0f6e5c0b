import { t } from "../core/text.js";
import { languageMenu } from "../games/hangman/language-menu.js";
import { fill, h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { keep, kept, solve, statusLine, turnTo, whatFits } from "./position.js";

/** The best letter for a word that the player copies from another board. @param {Rules} rules @param {AbortSignal} signal */
export function wordAdvice(rules, signal) {
  /** @type {Options} */
  const last = kept() ?? {};
  const status = statusLine();
  const result = h("div", { class: "stack panel" });

  /** @param {Options} typed */
  async function advise(typed) {
    const language = String(typed.language);
    // A phone's keyboard has the question mark nearer than the underscore.
    const progress = String(typed.progress).replace(/[?*]/g, "_");
    const misses = String(typed.misses ?? "").match(/\p{L}\p{M}*/gu) ?? [];
    keep(typed, signal);
    fill(result);
    const { advice, deadEnd } = await solve("hangman", { progress, misses, language });
    if (!advice) throw deadEnd;
    fill(status, t("solve.try-letter", { letter: h("bdi", { lang: language, translate: "no" }, advice.suggestion) }));
    fill(result, status, whatFits("hangman", advice, language));
    turnTo(status);
  }

  /** @param {string} name */
  const input = (name) =>
    h("input", { name, value: last[name], required: name === "progress", dir: "auto", ...VERBATIM });
  const fields = [
    field(t("solve.progress"), input("progress"), t("solve.progress-note")),
    field(t("solve.misses"), input("misses")),
    languageMenu(rules.languages ?? [], last.language),
  ];
  return h("div", { class: "card" }, form(t("coach.ask"), advise, fields), result);
}
