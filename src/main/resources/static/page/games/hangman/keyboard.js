import { t } from "../../core/text.js";
import { h, set } from "../../ui/dom.js";

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map((row) => [...row]);

/**
 * The on-screen letters. A used key stays focusable, so that focus is never lost.
 * @param {HangmanGame} game @param {(letter: string) => void} press
 */
export function keyboard({ alphabet, language, direction, strictAccents }, press) {
  const rows = rowsOf(alphabet).map((row) =>
    row.map((letter) =>
      h("button", { type: "button", class: "key", value: letter, onclick: () => press(letter) }, standingAlone(letter)),
    ),
  );
  const { compare } = new Intl.Collator(language, { sensitivity: strictAccents ? "accent" : "base" });
  return {
    element: h(
      "div",
      { class: "keyboard", role: "group", "aria-label": t("hangman.keyboard"), dir: direction, translate: "no" },
      rows.map((keys) => h("div", { lang: language }, keys)),
    ),
    /** The key of a guess that was typed, such as e for é. @param {string} guess */
    keyOf: (guess) =>
      alphabet.includes(guess) || [...guess].length > 1 ? guess : alphabet.find((key) => compare(key, guess) === 0),
    /** @param {(letter: string) => "right" | "wrong" | "sent" | "advised" | ""} stateOf */
    mark(stateOf) {
      for (const key of rows.flat()) {
        const state = stateOf(key.value);
        set(key, { "data-state": state, "aria-label": state ? t("hangman.key", { letter: key.value, state }) : null });
      }
    },
  };
}

/** A vowel sign or a tone mark needs something to sit on. @param {string} letter */
export function standingAlone(letter) {
  return /^\p{M}/u.test(letter) ? `◌${letter}` : letter;
}

/** An alphabet that has a to z lies as on a typewriter, and any other in its own order. @param {string[]} alphabet */
function rowsOf(alphabet) {
  const typewriter = QWERTY.flat();
  if (!typewriter.every((letter) => alphabet.includes(letter))) return [alphabet];
  const more = alphabet.filter((letter) => !typewriter.includes(letter));
  // The middle row has room for one more, which is where Spanish has its ñ.
  return more.length > 1 ? [...QWERTY, more] : QWERTY.map((row, place) => (place === 1 ? [...row, ...more] : row));
}
