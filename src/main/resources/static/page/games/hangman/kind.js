import { t } from "../../core/text.js";
import { listPractisedIn } from "../../lists/practice.js";
import { h } from "../../ui/dom.js";
import { hangmanBoard } from "./board.js";
import { hangmanFields } from "./fields.js";
import { tiles } from "./tiles.js";

/** @type {Kind<HangmanGame>} */
export const hangman = {
  name: "hangman",
  title: t("hangman.title"),
  pitch: t("hangman.pitch"),
  howToMove: t("hangman.how-to-move"),
  cost: { title: t("hangman.cost"), least: 0 },
  hints: true,
  stylesheet: import.meta.resolve("./style.css"),
  fields: hangmanFields,
  board: hangmanBoard,
  sample: () => tiles(["p", "a", "r", null, "o", null, "r"]),
  preset: ({ lives }) => t("hangman.preset", { lives }),
  guess: (text) => h("bdi", { class: "letter" }, text),
  progress: (game) => game.progress,
  coached: () => true,
  reveal: ({ word, language, definition, picture }) => [
    picture !== null && h("p", { class: "picture" }, picture),
    h("p", {}, t("hangman.reveal", { word: h("strong", {}, h("bdi", { lang: language }, word)) })),
    definition !== null && h("p", { class: "definition", lang: language }, definition),
  ],
  optionsOf: ({
    id,
    difficulty,
    lives,
    maxHints,
    catalogue,
    category,
    categoryChosen,
    language,
    strictAccents,
    figureUrl,
  }) => ({
    ...(difficulty === "custom" ? { lives } : { difficulty }),
    // Someone's own word may have a category that no catalogue has.
    category: (catalogue && categoryChosen && category) || undefined,
    language,
    strictAccents,
    listId: listPractisedIn(id),
    figure: figureUrl.split("/").at(-2),
    maxHints: maxHints ?? undefined,
  }),
};
