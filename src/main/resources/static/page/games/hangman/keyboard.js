import { h } from "../../ui/dom.js";

const ROWS = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];

/** The on-screen letters. A used key stays focusable, so that focus is never lost. @param {(letter: string) => void} press */
export function keyboard(press) {
  const rows = ROWS.map((row) =>
    [...row].map((letter) =>
      h("button", { type: "button", class: "key", value: letter, onclick: () => press(letter) }, letter),
    ),
  );
  return {
    element: h(
      "div",
      { class: "keyboard", role: "group", "aria-label": "Letters" },
      rows.map((keys) => h("div", {}, keys)),
    ),
    /** @param {(letter: string) => "right" | "wrong" | "sent" | "advised" | ""} stateOf */
    mark(stateOf) {
      for (const key of rows.flat()) {
        const state = stateOf(key.value);
        key.dataset.state = state;
        key.ariaLabel = state ? `${key.value}, ${state}` : null;
      }
    },
  };
}
