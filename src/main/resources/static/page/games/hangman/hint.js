import { t } from "../../core/text.js";
import { button, confirmed } from "../../ui/controls.js";
import { fill } from "../../ui/dom.js";

/**
 * The hint button. A hint that costs a life is always asked about, so no stray press can buy one.
 * @param {(maxCost: number) => void} take gets what the player agreed to, as another may take the free hint meanwhile
 */
export function hintButton(take) {
  /** @type {HangmanGame} */
  let game;
  const element = button("", async () => {
    const cost = game.hintCost ?? 0;
    if (cost === 0 || (await agreedToPay(game))) take(cost);
  });
  return {
    element,
    /** @param {HangmanGame} next */
    show(next) {
      game = next;
      fill(element, t("hint.button", { cost: game.hintCost }));
      element.hidden = game.hintCost === null;
    },
  };
}

/** @param {HangmanGame} game */
function agreedToPay({ remaining }) {
  return remaining === 1
    ? confirmed(t("hint.last-question"), t("hint.last-warning"), t("hint.yes"))
    : confirmed(t("hint.question"), t("hint.warning", { remaining }), t("hint.yes"));
}
