import { t } from "../../core/text.js";
import { button, confirmed } from "../../ui/controls.js";
import { fill } from "../../ui/dom.js";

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
      fill(element, t("hint.button", { cost: game.hints.length ? 1 : 0 }));
      element.hidden = game.hints.length >= (game.maxHints ?? Infinity);
    },
  };
}

/** @param {HangmanGame} game */
function agreedToPay({ remaining }) {
  return remaining === 1
    ? confirmed(t("hint.last-question"), t("hint.last-warning"), t("hint.yes"))
    : confirmed(t("hint.question"), t("hint.warning", { remaining }), t("hint.yes"));
}
