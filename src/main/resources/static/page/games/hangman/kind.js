import { plural } from "../../core/text.js";
import { listPractisedIn } from "../../lists/practice.js";
import { h } from "../../ui/dom.js";
import { hangmanBoard } from "./board.js";
import { hangmanFields } from "./fields.js";
import { tiles } from "./tiles.js";

/** @type {Kind<HangmanGame>} */
export const hangman = {
  name: "hangman",
  title: "Hangman",
  secret: "word",
  pitch: "Find the hidden word, a letter at a time, before your lives run out.",
  howToMove: "Type a letter or tap it.",
  cost: { title: "Lives lost", least: 0 },
  hints: true,
  stylesheet: import.meta.resolve("./style.css"),
  fields: hangmanFields,
  board: hangmanBoard,
  sample: () => tiles(["p", "a", "r", null, "o", null, "r"]),
  preset: ({ lives }) => plural(Number(lives), "life", "lives"),
  guess: (text) => h("bdi", { class: "letter" }, text),
  progress: (game) => game.progress,
  coached: () => true,
  reveal: ({ word, language, definition, picture }) => [
    picture !== null && h("p", { class: "picture" }, picture),
    h("p", {}, "The answer was ", h("strong", {}, h("bdi", { lang: language }, word)), "."),
    definition !== null && h("p", { class: "definition" }, definition),
  ],
  optionsOf: ({ id, difficulty, lives, maxHints, catalogue, category, language, strictAccents, figureUrl }) => ({
    ...(difficulty === "custom" ? { lives } : { difficulty }),
    // Someone's own word may have a category or a language that no catalogue has.
    ...(catalogue && { category: category ?? undefined, language, strictAccents }),
    listId: listPractisedIn(id),
    figure: figureUrl.split("/").at(-2),
    maxHints: maxHints ?? undefined,
  }),
};
