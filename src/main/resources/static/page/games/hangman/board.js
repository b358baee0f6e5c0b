import { readerLanguage } from "../../core/language.js";
import { capitalised, languageName, t } from "../../core/text.js";
import { onTyping } from "../../play/typing.js";
import { fill, h, set } from "../../ui/dom.js";
import { freeGuess } from "./free-guess.js";
import { hintButton } from "./hint.js";
import { keyboard, standingAlone } from "./keyboard.js";
import { spelledOut, tiles } from "./tiles.js";

/** @param {HangmanGame} first @param {Controls} controls @returns {Board<HangmanGame>} */
export function hangmanBoard(first, { play, signal }) {
  let shown = first;
  let advised = "";
  /** @param {string} text */
  const guess = (text) => play({ action: "guesses", guess: text });
  const figure = h("img", { class: "figure", width: 200, height: 200 });
  const tally = h("div", { class: "tally" });
  const rack = h("div", { class: "rack", dir: first.direction, lang: first.language });
  const keys = keyboard(first, guess);
  const entry = freeGuess(guess);
  const hint = hintButton((maxCost) => play({ action: "hints", maxCost }));
  const clue = first.clue !== null && h("p", { class: "clue", dir: "auto" }, first.clue);
  // In capitals, ß would read SS.
  const capitals = first.alphabet.every(
    (key) => key.toLocaleUpperCase(first.language).toLocaleLowerCase(first.language) === key,
  )
    ? "capitals"
    : "";

  onTyping((key) => {
    if (!/^[\p{L}\p{M}]\p{M}*$/u.test(key)) return false;
    guess(key);
    return true;
  }, signal);

  /** @param {HangmanGame} game @param {Move[]} waiting */
  function show(game, waiting) {
    if (game !== shown || !rack.firstChild) {
      figure.src = game.figureUrl;
      set(figure, { alt: t("hangman.figure-after", { lost: game.incorrect }) });
      fill(tally, tallyOf(game));
      fill(rack, tiles(game.letters, shown.letters));
      hint.show(game);
      if (game.moveCount > shown.moveCount) entry.accepted();
      shown = game;
    }
    keys.mark((letter) => {
      /** @param {string[]} list */
      const among = (list) => list.some((other) => keys.keyOf(other) === letter);
      if (among(game.misses)) return "wrong";
      if (among(game.guesses) || among(game.hints)) return "right";
      if (among(waiting.map((move) => move.guess ?? ""))) return "sent";
      return letter === advised ? "advised" : "";
    });
  }

  return {
    stage: h("div", { class: `baize hangman ${capitals}` }, figure, tally, clue, rack),
    input: h("div", { class: `stack ${capitals}` }, keys.element, entry.element),
    tools: [hint.element],
    show,
    describe: (game) => [h("span", {}, game.message), h("span", { class: "unseen" }, " ", spelledOut(game.letters))],
    suggest(letter) {
      advised = letter;
      show(shown, []);
    },
  };
}

/** @param {HangmanGame} game */
function tallyOf({ categoryName, language, strictAccents, lives, remaining, misses }) {
  const hearts = Array.from({ length: lives }, (_, life) => h("i", { class: life < remaining ? "life" : "life lost" }));
  /** @param {Wording} term @param {Child} detail */
  const fact = (term, detail) => [h("dt", {}, term), h("dd", {}, detail)];
  return h(
    "dl",
    {},
    (language !== readerLanguage() || strictAccents) &&
      fact(
        t("hangman.language"),
        h(
          "span",
          { class: "language" },
          capitalised(languageName(language)),
          strictAccents && h("small", {}, t("hangman.strict")),
        ),
      ),
    categoryName !== null && fact(t("hangman.category"), h("bdi", { class: "category" }, categoryName)),
    fact(t("hangman.lives-left", { remaining }), h("span", { class: "lives" }, hearts)),
    fact(
      t("hangman.misses"),
      h("bdi", { class: "misses", lang: language }, misses.map(standingAlone).join(" · ") || "–"),
    ),
  );
}
