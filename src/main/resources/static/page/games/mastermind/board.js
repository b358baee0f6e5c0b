import { plural } from "../../core/text.js";
import { fill, h, picture } from "../../ui/dom.js";
import { draft } from "./draft.js";
import { clue, clueInWords, peg, pegs, pin } from "./pegs.js";

/** @param {MastermindGame} first @param {Controls} controls @returns {Board<MastermindGame>} */
export function mastermindBoard(first, controls) {
  const next = draft(first, controls);
  const secret = h("div", { class: "row secret" });
  const history = h("ol", { class: "history", "aria-label": "Guesses" });
  const unanswered = h("div");
  const number = h("span", { class: "number" });
  const current = h("div", { class: "row current" }, number, next.holes);
  const key = h(
    "p",
    { class: "legend" },
    h("span", {}, pin("exact"), "right place"),
    h("span", {}, pin("misplaced"), "wrong place"),
    !first.repeats && h("span", {}, "no peg twice in the code"),
  );

  /** @param {MastermindGame} game @param {Move[]} waiting */
  function show(game, waiting) {
    const hidden = picture("pegs", "The hidden code", [..."?".repeat(game.length)].map(peg));
    const left = h("span", { class: "left" }, guessesLeft(game));
    fill(secret, h("span"), game.code ? pegs(game.code) : hidden, left);
    for (const row of game.guesses.slice(history.children.length)) {
      const place = h("span", { class: "number", "aria-hidden": "true" }, history.children.length + 1);
      history.append(h("li", { class: "row" }, place, pegs(row.guess), clue(row)));
    }
    const sent = waiting.flatMap(({ guess }) => (guess ? h("div", { class: "row" }, h("span"), pegs(guess), "…") : []));
    fill(unanswered, sent);
    number.textContent = String(game.guesses.length + sent.length + 1);
    current.hidden = game.status !== "playing";
    if (!current.hidden && game !== first) next.tray.scrollIntoView({ block: "nearest" });
  }

  return {
    stage: h("div", { class: "baize mastermind", "--length": first.length }, secret, history, unanswered, current, key),
    input: next.tray,
    tools: [],
    show,
    describe(game) {
      const last = game.guesses.at(-1);
      return last ? [h("span", {}, `${clueInWords(last)}. `), h("small", {}, `${guessesLeft(game)}.`)] : game.message;
    },
    suggest: next.suggest,
  };
}

/** @param {MastermindGame} game */
export function guessesLeft({ remaining }) {
  return `${plural(remaining, "guess", "guesses")} left`;
}
