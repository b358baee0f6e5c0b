import { KINDS, WORDING } from "../core/kinds.js";
import { recall } from "../core/store.js";
import { longDate, today } from "../core/text.js";
import { clue, pegs } from "../play/pegs.js";
import { startGame } from "../play/start.js";
import { tiles } from "../play/tiles.js";
import { button } from "../ui/controls.js";
import { h, link } from "../ui/dom.js";

const PITCH = {
  hangman: "Find the hidden word, a letter at a time, before your lives run out.",
  mastermind: "Crack a code of coloured pegs. Every guess earns a clue.",
};

/** @returns {View} */
export function homeView() {
  return {
    title: "Hangman and Mastermind",
    content: [
      h(
        "header",
        { class: "welcome" },
        h("p", { class: "eyebrow" }, longDate(today())),
        h("h1", {}, "Pull up a chair."),
        h("p", {}, "Two old games, a fresh puzzle every day, and a coach at your elbow. No account needed."),
      ),
      h("div", { class: "columns" }, KINDS.map(gameTable)),
      h(
        "section",
        { class: "invitation" },
        h(
          "div",
          {},
          h("h2", {}, "Bring a class or a club"),
          h("p", {}, "Paste a spelling list, share one link and watch the standings."),
        ),
        link("/challenges", "Set a challenge", "button"),
      ),
    ],
  };
}

/** @param {Kind} kind */
function gameTable(kind) {
  const { name } = WORDING[kind];
  const unfinished = recall(`unfinished.${kind}`);
  return h(
    "section",
    { class: "card game-table", "aria-label": name },
    h("div", { class: "baize", "aria-hidden": "true" }, sample(kind)),
    h("h2", {}, name),
    h("p", {}, PITCH[kind]),
    h(
      "div",
      { class: "actions" },
      unfinished && link(`/${kind}/${unfinished}`, "Carry on", "button primary"),
      button(unfinished ? "New game" : "Play now", () => startGame(kind), unfinished ? "button" : "button primary"),
      link(`/${kind}/daily`, "Daily puzzle", "button"),
    ),
    link(`/${kind}`, `Rules, options and your own ${WORDING[kind].secret}`),
  );
}

/** @param {Kind} kind */
function sample(kind) {
  if (kind === "hangman") return tiles(["p", "a", "r", null, "o", null, "r"]);
  const rows = [
    { guess: "1123", exact: 1, misplaced: 1 },
    { guess: "4625", exact: 2, misplaced: 0 },
  ];
  return rows.map((row) => h("div", { class: "sample" }, pegs(row.guess), clue(row)));
}
