import { plural } from "../../core/text.js";
import { onTyping } from "../../play/typing.js";
import { fill, h } from "../../ui/dom.js";
import { freeGuess } from "./free-guess.js";
import { hintButton } from "./hint.js";
import { keyboard } from "./keyboard.js";
import { spelledOut, tiles } from "./tiles.js";

const RIGHT_TO_LEFT = /^(ar|fa|he|ur|yi)\b/;

/** @param {HangmanGame} first @param {Controls} controls @returns {Board<HangmanGame>} */
export function hangmanBoard(first, { play, say, signal }) {
  let shown = first;
  let advised = "";
  /** @param {string} text */
  const guess = (text) => play({ action: "guesses", guess: text });
  const figure = h("img", { class: "figure", width: 200, height: 200 });
  const tally = h("div", { class: "tally" });
  const rack = h("div", { class: "rack", dir: RIGHT_TO_LEFT.test(first.language) ? "rtl" : "ltr" });
  const keys = keyboard(guess);
  const entry = freeGuess(guess);
  const hint = hintButton(() => play({ action: "hints" }));
  const onlyLatin = first.catalogue && new Intl.Locale(first.language).maximize().script === "Latn";

  onTyping((key) => {
    if (!/^\p{L}\p{M}*$/u.test(key)) return false;
    if (onlyLatin && !/\p{Script=Latin}/u.test(key)) say(`“${key}” is from another alphabet. Switch your keyboard.`);
    else guess(key);
    return true;
  }, signal);

  /** @param {HangmanGame} game @param {Move[]} waiting */
  function show(game, waiting) {
    if (game !== shown || !rack.firstChild) {
      figure.src = game.figureUrl;
      figure.alt = `The drawing after ${plural(game.incorrect, "life", "lives")} lost`;
      fill(tally, tallyOf(game));
      fill(rack, tiles(game.letters, shown.letters));
      hint.show(game);
      entry.accepted();
      shown = game;
    }
    const { compare } = new Intl.Collator(game.language, { sensitivity: game.strictAccents ? "accent" : "base" });
    keys.mark((letter) => {
      /** @param {string[]} list */
      const among = (list) => list.some((other) => compare(other, letter) === 0);
      if (among(game.misses)) return "wrong";
      if (among(game.guesses) || among(game.hints)) return "right";
      if (among(waiting.map((move) => move.guess ?? ""))) return "sent";
      return letter === advised ? "advised" : "";
    });
  }

  return {
    stage: h("div", { class: "baize hangman" }, figure, tally, rack),
    input: h("div", { class: "stack" }, keys.element, entry.element),
    tools: [hint.element],
    show,
    describe: (game) => [game.message, h("span", { class: "unseen" }, ` ${spelledOut(game.letters)}`)],
    suggest(letter) {
      advised = letter;
      show(shown, []);
    },
  };
}

/** @param {HangmanGame} game */
function tallyOf({ category, lives, remaining, misses }) {
  const hearts = Array.from({ length: lives }, (_, life) => h("i", { class: life < remaining ? "life" : "life lost" }));
  /** @param {string} term @param {Child} detail */
  const fact = (term, detail) => [h("dt", {}, term), h("dd", {}, detail)];
  return h(
    "dl",
    {},
    category !== null && fact("Category", h("bdi", { class: "category" }, category)),
    fact(`${plural(remaining, "life", "lives")} left`, h("span", { class: "lives" }, hearts)),
    fact("Misses", h("bdi", { class: "misses" }, misses.join(" · ") || "–")),
  );
}
