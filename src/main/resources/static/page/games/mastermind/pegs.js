import { t } from "../../core/text.js";
import { h, picture } from "../../ui/dom.js";

/** A peg always shows its digit, so that no one needs to tell the colours apart. @param {string} digit */
export function peg(digit) {
  return h("span", { class: "peg", "data-digit": digit }, digit);
}

/** @param {string} code */
export function pegs(code) {
  return picture("pegs", [...code].join(" "), [...code].map(peg));
}

/** @param {"exact" | "misplaced" | "none"} kind */
export function pin(kind) {
  return h("i", { class: `pin ${kind}` }, { exact: "+", misplaced: "−", none: "" }[kind]);
}

/** @param {MastermindRow} row */
export function clue(row) {
  const pins = [...row.guess].map((_, place) =>
    pin(place < row.exact ? "exact" : place < row.exact + row.misplaced ? "misplaced" : "none"),
  );
  return picture("clue", t("mastermind.clue", row), pins);
}
