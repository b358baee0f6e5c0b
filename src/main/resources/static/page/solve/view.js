import { get } from "../core/api.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { tabs } from "../ui/tabs.js";
import { codeTable } from "./code.js";
import { wordTable } from "./word.js";
import { wordAdvice } from "./word-advice.js";

/** The player thinks of a secret, and Parlour guesses it. @param {Visit} visit */
export function parlourGuessesView(visit) {
  return solveView(visit, false);
}

/** The player is guessing on another board, and Parlour advises. @param {Visit} visit */
export function elsewhereView(visit) {
  return solveView(visit, true);
}

/** @param {Visit} visit @param {boolean} elsewhere @returns {Promise<View>} */
async function solveView({ kind, signal }, elsewhere) {
  /** @type {Rules} */
  const rules = await get(`/${kind.name}/rules`);
  const ofWords = elsewhere ? wordAdvice : wordTable;
  const table = await (kind.name === "hangman" ? ofWords(rules, signal) : codeTable(rules, signal, elsewhere));
  const title = elsewhere ? t("solve.elsewhere-title") : t("solve.title", { kind: kind.name });
  return {
    title,
    holdsInput: true,
    content: h(
      "div",
      { class: "solve stack narrow" },
      h("header", {}, h("p", { class: "eyebrow" }, kind.title), h("h1", {}, title)),
      tabs(t("solve.ways"), [
        { path: `/${kind.name}/solve`, label: t("solve.tab-guesses"), current: !elsewhere },
        { path: `/${kind.name}/advice`, label: t("solve.tab-elsewhere"), current: elsewhere },
      ]),
      table,
    ),
  };
}
