import { plural } from "../../core/text.js";
import { h } from "../../ui/dom.js";
import { field, VERBATIM } from "../../ui/fields.js";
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
  title: "Mastermind",
  secret: "code",
  pitch: "Crack a code of coloured pegs. Every guess earns a clue.",
  howToMove: "Tap the pegs, or type their digits and press Enter.",
  cost: { title: "Guesses", least: 1 },
  hints: false,
  stylesheet: import.meta.resolve("./style.css"),
  fields: {
    ownSecret: () =>
      field(
        "Your code",
        h("input", { name: "code", required: true, inputmode: "numeric", ...VERBATIM }),
        "Up to 10 digits from 1 to 6, such as 3632.",
      ),
    listExample: "3632\n1416",
  },
  board: mastermindBoard,
  sample: () => SAMPLE.map((row) => h("div", { class: "sample" }, pegs(row.guess), clue(row))),
  preset: ({ length, colors }) => `${length}\u00a0pegs, ${colors}\u00a0colours`,
  guess: pegs,
  progress: guessesLeft,
  coached: (game) => countCodes(game) <= MOST_CODES_FOR_THE_COACH,
  reveal: ({ code, status, guesses }) => [
    h("p", {}, "The code was ", h("strong", {}, code), "."),
    status === "won" && h("p", {}, `It was cracked in ${plural(guesses.length, "guess", "guesses")}.`),
  ],
  optionsOf: ({ difficulty, length, colors, repeats, maxGuesses }) =>
    difficulty === "custom" ? { length, colors, repeats, maxGuesses } : { difficulty },
};

/** @param {MastermindGame} game */
function countCodes({ length, colors, repeats }) {
  const choices = Array.from({ length }, (_, place) => (repeats ? colors : colors - place));
  return choices.reduce((product, choice) => product * choice);
}
