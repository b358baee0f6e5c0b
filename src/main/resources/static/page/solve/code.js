import { listOf, t } from "../core/text.js";
import { clue, pegs } from "../games/mastermind/pegs.js";
import { button } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { checkbox, field, radios, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { keep, kept, solve, statusLine, turnTo, whatFits } from "./position.js";

/** @typedef {{length: number, colors: number, repeats: boolean, hardMode: boolean, guesses: MastermindRow[]}} Position */

/**
 * A Mastermind board whose clues the player gives.
 * @param {Rules} rules @param {AbortSignal} signal @param {boolean} elsewhere whether they give the guesses too
 */
export async function codeTable(rules, signal, elsewhere) {
  const usual = rules.difficulties.find(({ difficulty }) => difficulty === "medium");
  /** @type {Position} */
  let position = kept() ?? emptyBoard({ length: usual?.length, colors: usual?.colors });
  let verdict = await solve("mastermind", position);
  const intro = h("p");
  const stage = h("div", { class: "baize mastermind" });
  const status = statusLine();
  const controls = h("div", { class: "stack" });
  const boardChoice = h(
    "details",
    { class: "card" },
    h("summary", {}, t("solve.other-board")),
    form(t("setup.start"), changeBoard, boardFields(position)),
  );

  /** Nothing changes if the service refuses it, or does not answer. @param {Position} next */
  async function moveTo(next) {
    verdict = await solve("mastermind", next);
    position = next;
    keep(position, signal);
    select(position.guesses.length);
  }

  /** @param {Options} options */
  async function changeBoard(options) {
    await moveTo(emptyBoard(options));
    boardChoice.open = false;
  }

  /** @param {MastermindRow[]} guesses */
  function setRows(guesses) {
    return moveTo({ ...position, guesses });
  }

  /** @param {number} place */
  function select(place) {
    draw(place);
    turnTo(status);
  }

  /** @param {number} place the row that is being answered: one to mend, or the one after the last */
  function draw(place) {
    const { length, colors, repeats, guesses } = position;
    const { advice, deadEnd } = verdict;
    const suspects = [deadEnd?.args.suspects ?? []].flat().map(Number);
    const cracked = guesses.find(({ exact }) => exact === length);
    const next = advice && !cracked ? { guess: advice.suggestion, exact: 0, misplaced: 0 } : undefined;
    const mended = guesses[place];
    const answered = mended ?? next;
    const first = colors === 10 ? 0 : 1;
    const board = { length, first, last: first + colors - 1, repeats: String(repeats) };

    fill(intro, elsewhere ? t("solve.code-elsewhere", board) : t("solve.think-of-code", board));
    set(stage, { "--length": length });
    fill(
      stage,
      h(
        "ol",
        { class: "history", "aria-label": t("mastermind.guesses") },
        guesses.map((row, at) => answeredRow(row, at + 1, suspects.includes(at + 1), at === place, () => select(at))),
        next && h("li", { class: mended ? "row" : "row current" }, rowNumber(guesses.length + 1), pegs(next.guess)),
      ),
      guesses.length > 0 && h("p", { class: "legend" }, t("solve.tap-a-clue")),
    );

    if (mended) fill(status, t("solve.mend-clue", { row: place + 1, guess: spaced(mended.guess) }));
    else if (next) fill(status, t("solve.next-code", { elsewhere: String(elsewhere), guess: spaced(next.guess) }));
    else if (advice) fill(status, t("solve.cracked", { code: spaced(advice.suggestion), count: guesses.length }));
    else if (suspects.length === 0) fill(status, t("solve.several-wrong"));
    else fill(status, t("solve.suspects", { rows: listOf(suspects, { type: "disjunction" }) }));

    fill(
      controls,
      answered &&
        form(
          mended ? t("solve.change") : t("solve.give-clue"),
          (values) => setRows(guesses.toSpliced(place, 1, rowOf({ guess: answered.guess, ...values }))),
          clueFields(answered, elsewhere),
        ),
      h(
        "div",
        { class: "actions" },
        mended && button(t("common.cancel"), () => select(guesses.length)),
        mended && button(t("solve.remove-row"), () => setRows(guesses.toSpliced(place, 1))),
        !mended && guesses.length > 0 && button(t("solve.start-again"), () => setRows([])),
      ),
      !mended && next && advice && guesses.length > 0 && whatFits("mastermind", advice),
    );
  }

  draw(position.guesses.length);
  return [intro, stage, h("div", { class: "stack panel" }, status, controls), boardChoice];
}

/** @param {Options} options @returns {Position} */
function emptyBoard({ length, colors, once, hardMode }) {
  return { length: Number(length), colors: Number(colors), repeats: !once, hardMode: Boolean(hardMode), guesses: [] };
}

/** @param {Position} position */
function boardFields({ length, colors, repeats, hardMode }) {
  /** @param {string} name @param {number} value @param {number} min */
  const count = (name, value, min) => h("input", { type: "number", name, value, min, max: 10, required: true });
  return [
    h(
      "div",
      { class: "pair" },
      field(t("mastermind.pegs"), count("length", length, 1)),
      field(t("solve.colors"), count("colors", colors, 2)),
    ),
    checkbox(t("solve.no-repeats"), "once", !repeats),
    checkbox(t("solve.hard-mode"), "hardMode", hardMode),
  ];
}

/** @param {MastermindRow} row @param {boolean} withGuess */
function clueFields({ guess, exact, misplaced }, withGuess) {
  const counts = Array.from({ length: guess.length + 1 }, (_, count) => ({ value: `${count}`, label: `${count}` }));
  const digits = h("input", { name: "guess", value: guess, required: true, inputmode: "numeric", ...VERBATIM });
  return [
    withGuess && field(t("solve.your-guess"), digits),
    radios(t("solve.exact"), "exact", counts, String(exact)),
    radios(t("solve.misplaced"), "misplaced", counts, String(misplaced)),
  ];
}

/** @param {Options} values @returns {MastermindRow} */
function rowOf({ guess, exact, misplaced }) {
  return { guess: String(guess).replace(/[\s,]/g, ""), exact: Number(exact), misplaced: Number(misplaced) };
}

/** @param {MastermindRow} row @param {number} number @param {boolean} suspect @param {boolean} current @param {() => void} mend */
function answeredRow(row, number, suspect, current, mend) {
  const label = h("span", { class: "unseen" }, t("solve.mend-row", { row: number, suspect: String(suspect) }));
  return h(
    "li",
    { class: `row ${suspect ? "suspect" : ""} ${current ? "current" : ""}` },
    rowNumber(number),
    pegs(row.guess),
    button([label, clue(row)], mend, "mend"),
  );
}

/** @param {number} number */
function rowNumber(number) {
  return h("span", { class: "number", "aria-hidden": "true" }, number);
}

/** So that a screen reader says the digits one by one. @param {string} code */
function spaced(code) {
  return [...code].join("\u00a0");
}
