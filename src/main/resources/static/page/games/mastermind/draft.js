import { t } from "../../core/text.js";
import { onTyping } from "../../play/typing.js";
import { button } from "../../ui/controls.js";
import { fill, h, set } from "../../ui/dom.js";
import { peg } from "./pegs.js";

/** The Mastermind guess being put together, by tapping pegs or typing digits. @param {MastermindGame} game @param {Controls} controls */
export function draft({ length, colors }, { play, say, signal }) {
  const digits = [...(colors === 10 ? "0123456789" : "123456789".slice(0, colors))];
  /** @type {string[]} an empty string for an empty hole */
  let chosen = Array(length).fill("");
  const holes = chosen.map((_, place) => button("", () => put(place, ""), "hole"));
  const spoken = h("span", { class: "unseen", "aria-live": "polite" });
  // With the focus here, Enter sends the guess and a stray Space presses nothing.
  const row = h("span", { class: "pegs", role: "group", "aria-label": t("mastermind.next"), tabindex: -1 }, holes);

  /** @param {string[]} next */
  function show(next) {
    chosen = next;
    holes.forEach((hole, place) => {
      const digit = chosen[place];
      fill(hole, digit ? peg(digit) : null);
      const label = digit
        ? t("mastermind.filled-hole", { place: place + 1, digit })
        : t("mastermind.empty-hole", { place: place + 1 });
      set(hole, { "aria-label": label });
    });
    spoken.textContent = chosen.join(" ").trim();
  }

  /** @param {number} place -1 for none @param {string} digit */
  function put(place, digit) {
    if (place >= 0) show(chosen.with(place, digit));
  }

  /** @param {string} digit */
  function add(digit) {
    if (digits.includes(digit)) put(chosen.indexOf(""), digit);
    else say(t("mastermind.no-such-peg", { first: digits[0], last: digits.at(-1) }));
  }

  function undo() {
    put(chosen.findLastIndex(Boolean), "");
  }

  function send() {
    if (chosen.includes("")) return say(t("mastermind.too-few", { length }));
    play({ action: "guesses", guess: chosen.join("") });
    show(chosen.map(() => ""));
  }

  onTyping((key) => {
    if (key === "Enter") send();
    else if (key === "Backspace") undo();
    else if (/^\d$/.test(key)) add(key);
    else return false;
    row.focus({ preventScroll: true });
    return true;
  }, signal);

  show(chosen);
  const palette = digits.map((digit) => button(peg(digit), () => add(digit), "pick"));
  return {
    holes: row,
    tray: h(
      "div",
      { class: "tray" },
      h(
        "div",
        {
          class: "palette",
          role: "group",
          "aria-label": t("mastermind.pegs"),
          "--columns": colors > 6 ? Math.ceil(colors / 2) : colors,
        },
        palette,
      ),
      h(
        "div",
        { class: "actions" },
        button(t("mastermind.undo"), undo),
        button(t("game.guess"), send, "button primary"),
      ),
      spoken,
    ),
    /** Unless the next guess has been begun. @param {string} code */
    giveBack(code) {
      if (!chosen.some(Boolean)) show([...code]);
    },
    /** @param {string} code */
    suggest(code) {
      show([...code]);
      row.focus({ preventScroll: true });
    },
  };
}
