/** @type {Kind[]} */
export const KINDS = ["hangman", "mastermind"];

/** The words that differ between the games. */
export const WORDING = {
  hangman: { name: "Hangman", secret: "word", cost: "Lives lost" },
  mastermind: { name: "Mastermind", secret: "code", cost: "Guesses" },
};
