import { t } from "../../core/text.js";
import { h } from "../../ui/dom.js";
import { VERBATIM } from "../../ui/fields.js";

/**
 * A field for whole words, and for letters that take a dead key or an input method. A refused guess stays to be mended.
 * @param {(text: string) => void} guess
 */
export function freeGuess(guess) {
  const label = t("hangman.free-guess");
  const input = h("input", { name: "guess", "aria-label": label, placeholder: label, dir: "auto", ...VERBATIM });
  let sent = "";
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    sent = input.value;
    if (sent.trim()) guess(sent);
    input.select();
  };
  return {
    element: h("form", { class: "inline", onsubmit }, input, h("button", { class: "button" }, t("game.guess"))),
    accepted() {
      if (input.value === sent) input.value = "";
      sent = "";
    },
  };
}
