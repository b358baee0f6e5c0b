import { t } from "../../core/text.js";
import { fill, h, picture } from "../../ui/dom.js";
import { draft } from "./draft.js";
import { clue, peg, pegs, pin } from "./pegs.js";

/** @param {MastermindGame} first @param {Controls} controls @returns {Board<MastermindGame>} */
export function mastermindBoard(first, controls) {
  const next = draft(first, controls);
  const secret = h("div", { class: "row secret" });
  const history = h("ol", { class: "history", "aria-label": t("mastermind.guesses") });
  const unanswered = h("div");
  const number = h("span", { class: "number" });
  const current = h("div", { class: "row current" }, number, next.holes);
  const key = h(
    "p",
    { class: "legend" },
    h("span", {}, pin("exact"), t("mastermind.exact")),
    h("span", {}, pin("misplaced"), t("mastermind.misplaced")),
    !first.repeats && h("span", {}, t("mastermind.no-repeats")),
    first.hardMode && h("span", {}, t("mastermind.must-fit")),
  );

  /** @param {MastermindGame} game @param {Move[]} waiting */
  function show(game, waiting) {
    const hidden = picture("pegs", t("mastermind.hidden"), [..."?".repeat(game.length)].map(peg));
    const left = h("span", { class: "left" }, guessesLeft(game));
    fill(secret, h("span"), game.code ? pegs(game.code) : hidden, left);
    const rows = history.children.length + unanswered.children.length;
    for (const row of game.guesses.slice(history.children.length)) {
      const place = h("span", { class: "number", "aria-hidden": "true" }, history.children.length + 1);
      history.append(h("li", { class: "row" }, place, pegs(row.guess), clue(row)));
    }
    const sent = waiting.flatMap(({ guess }) => (guess ? h("div", { class: "row" }, h("span"), pegs(guess), "…") : []));
    fill(unanswered, sent);
    number.textContent = String(game.guesses.length + sent.length + 1);
    current.hidden = game.status !== "playing";
    const grown = game.guesses.length + sent.length > rows;
    if (!current.hidden && grown) next.tray.scrollIntoView({ block: "nearest" });
  }

  return {
    stage: h("div", { class: "baize mastermind", "--length": first.length }, secret, history, unanswered, current, key),
    input: next.tray,
    tools: [],
    show,
    describe(game) {
      const last = game.guesses.at(-1);
      return last
        ? [
            h("span", {}, t("mastermind.status", last), " "),
            h("small", {}, t("mastermind.status-left", { remaining: game.remaining })),
          ]
        : game.message;
    },
    suggest: next.suggest,
    giveBack: next.giveBack,
  };
}

/** @param {MastermindGame} game */
export function guessesLeft({ remaining }) {
  return t("mastermind.left", { remaining });
}
