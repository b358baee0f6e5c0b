import { t } from "../../core/text.js";
import { h } from "../../ui/dom.js";
import { checkbox, field, VERBATIM } from "../../ui/fields.js";
import { guessesLeft, mastermindBoard } from "./board.js";
import { clue, pegs } from "./pegs.js";

const MOST_CODES_FOR_THE_COACH = 100_000;
const SAMPLE = [
  { guess: "1123", exact: 1, misplaced: 1 },
  { guess: "4625", exact: 2, misplaced: 0 },
];

/** @type {Kind<MastermindGame>} */
export const mastermind = {
  name: "mastermind",
  title: t("mastermind.title"),
  pitch: t("mastermind.pitch"),
  howToMove: t("mastermind.how-to-move"),
  cost: { title: t("mastermind.guesses"), least: 1 },
  hints: false,
  stylesheet: import.meta.resolve("./style.css"),
  fields: {
    game: (_, chosen) => hardMode(chosen),
    challenge: () => hardMode(),
    ownSecret: () =>
      field(
        t("mastermind.own-code"),
        h("input", { name: "code", required: true, inputmode: "numeric", ...VERBATIM }),
        t("mastermind.own-code-note"),
      ),
    listExample: "3632\n1416",
  },
  board: mastermindBoard,
  sample: () => SAMPLE.map((row) => h("div", { class: "sample" }, pegs(row.guess), clue(row))),
  preset: ({ length, colors }) => t("mastermind.preset", { length, colors }),
  guess: pegs,
  progress: guessesLeft,
  coached: (game) => countCodes(game) <= MOST_CODES_FOR_THE_COACH,
  reveal: ({ code, status, guesses }) => [
    h("p", {}, t("mastermind.reveal", { code: h("strong", {}, code) })),
    status === "won" && h("p", {}, t("mastermind.cracked", { count: guesses.length })),
  ],
  optionsOf: ({ difficulty, length, colors, repeats, maxGuesses, hardMode }) => ({
    ...(difficulty === "custom" ? { length, colors, repeats, maxGuesses } : { difficulty }),
    hardMode,
  }),
};

/** @param {Options} [chosen] */
function hardMode(chosen) {
  return checkbox(t("mastermind.hard-mode"), "hardMode", chosen?.hardMode);
}

/** @param {MastermindGame} game */
function countCodes({ length, colors, repeats }) {
  const choices = Array.from({ length }, (_, place) => (repeats ? colors : colors - place));
  return choices.reduce((product, choice) => product * choice);
}
