import { button, confirmed } from "../../ui/controls.js";

/** The hint button. A hint that costs a life is always asked about, so no stray press can buy one. @param {() => void} take */
export function hintButton(take) {
  /** @type {HangmanGame} */
  let game;
  const element = button("", async () => {
    if (game.hints.length === 0 || (await agreedToPay(game))) take();
  });
  return {
    element,
    /** @param {HangmanGame} next */
    show(next) {
      game = next;
      element.textContent = game.hints.length ? "Hint (1 life)" : "Free hint";
      element.hidden = game.hints.length >= (game.maxHints ?? Infinity);
    },
  };
}

/** @param {HangmanGame} game */
function agreedToPay({ remaining }) {
  return remaining === 1
    ? confirmed("Spend your last life?", "You lose the game unless this hint completes the word.", "Yes, a hint")
    : confirmed("Spend a life on a hint?", `You have ${remaining} lives left.`, "Yes, a hint");
}
