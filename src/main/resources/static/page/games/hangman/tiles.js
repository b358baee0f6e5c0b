import { Sentence, t } from "../../core/text.js";
import { h, picture } from "../../ui/dom.js";

/** @param {(string | null)[]} letters */
export function spelledOut(letters) {
  const names = letters.map((letter) => (letter === " " ? t("hangman.space") : (letter ?? t("hangman.blank"))));
  return new Sentence(() => names.join(", "));
}

/**
 * A word or phrase as tiles, which wrap between words.
 * @param {(string | null)[]} letters
 * @param {(string | null)[]} before tiles that were hidden in this turn over
 */
export function tiles(letters, before = letters) {
  /** @type {HTMLElement[][]} */
  const words = [[]];
  letters.forEach((letter, place) => {
    const state = letter === null ? "blank" : before[place] === null ? "fresh" : "";
    if (letter === " ") words.push([]);
    else words.at(-1)?.push(h("span", { class: `tile ${state}` }, letter));
  });
  const rack = picture(
    "tiles",
    spelledOut(letters),
    words.map((word) => h("span", {}, word)),
  );
  rack.style.setProperty("--longest", String(Math.max(...words.map((word) => word.length))));
  rack.style.setProperty("--count", String(letters.length));
  rack.translate = false;
  return rack;
}
