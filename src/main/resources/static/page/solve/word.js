import { reasonOf } from "../core/refusals.js";
import { t } from "../core/text.js";
import { languageMenu } from "../games/hangman/language-menu.js";
import { tiles } from "../games/hangman/tiles.js";
import { button } from "../ui/controls.js";
import { fill, h, set } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { keep, kept, solve, statusLine, turnTo } from "./position.js";

/** @import { Verdict } from "./position.js" */
/** @typedef {{letter: string, places: number[]}} Answer */
/** @typedef {{length: number, language: string, answers: Answer[], word?: string}} Position `word` once the player has agreed to it */

const LONGEST_WORD = 30;

/** Parlour asks for letters, and the player marks where they stand. @param {Rules} rules @param {AbortSignal} signal */
export async function wordTable(rules, signal) {
  const lives = Number(rules.difficulties.find(({ difficulty }) => difficulty === "medium")?.lives);
  const table = h("div", { class: "stack" });
  const status = statusLine();

  /** @param {Position} [last] */
  function chooseWord(last) {
    keep(null, signal);
    const length = h("input", { type: "number", name: "length", min: 1, max: LONGEST_WORD, required: true });
    const fields = [field(t("solve.word-length"), length), languageMenu(rules.languages ?? [], last?.language)];
    /** @param {Options} values */
    const start = (values) => moveTo({ length: Number(values.length), language: `${values.language}`, answers: [] });
    fill(
      table,
      h("div", { class: "card" }, h("p", {}, t("solve.think-of-word")), form(t("setup.start"), start, fields)),
    );
    if (last) length.focus();
  }

  /** Nothing changes if the service does not answer. @param {Position} position */
  async function moveTo(position) {
    const verdict = await verdictOn(position);
    keep(position, signal);
    draw(position, verdict, position.answers.length);
    turnTo(status);
  }

  /** @param {Position} position @param {Verdict} verdict @param {number} turn an answer to mend, or the one after the last */
  function draw(position, verdict, turn) {
    const { length, language, answers } = position;
    const { advice, deadEnd } = verdict;
    const mended = answers[turn];
    const asked = mended ?? (advice && { letter: advice.suggestion, places: [] });
    const misses = missesOf(position).length;
    const hunch = !mended && advice?.candidates === 1 ? advice.examples[0] : undefined;
    /** @param {string} text */
    const inWord = (text) => h("bdi", { lang: language, translate: "no" }, text);
    /** @param {number} other */
    const select = (other) => {
      draw(position, verdict, other);
      turnTo(status);
    };
    /** @param {Answer} answer */
    const give = (answer) => moveTo({ length, language, answers: answers.toSpliced(turn, 1, answer) });
    const marking = asked && placesOf(asked, lettersOf({ ...position, answers: answers.toSpliced(turn, 1) }), give);
    const letters = position.word ? [...position.word] : lettersOf(position);

    if (asked) fill(status, t("solve.ask-letter", { letter: inWord(asked.letter) }));
    else if (deadEnd) fill(status, reasonOf(deadEnd));
    else fill(status, t("solve.found", { word: inWord(letters.join("")), misses, won: String(misses < lives) }));

    fill(
      table,
      h(
        "div",
        { class: "stack panel" },
        status,
        h("div", { class: "baize stack" }, marking?.rack ?? tiles(letters), hearts(lives, misses)),
        marking?.send,
        mended && button(t("common.cancel"), () => select(answers.length)),
        hunch &&
          h(
            "div",
            { class: "actions spread hunch" },
            h("p", {}, t("solve.hunch", { word: h("strong", {}, inWord(hunch)) })),
            button(t("solve.agree"), () => moveTo({ ...position, word: hunch })),
          ),
        !mended && asked && misses >= lives && h("p", {}, t("solve.out-of-lives")),
        !mended && advice?.candidates === 0 && h("p", {}, t("solve.unknown-word")),
      ),
      answers.length > 0 && answerList(answers, turn, select),
      h(
        "div",
        { class: "actions" },
        button(t("solve.another-word"), () => chooseWord(position), asked ? "button" : "button primary"),
      ),
    );
  }

  /** @type {Position | null} */
  const resumed = kept();
  if (resumed) draw(resumed, await verdictOn(resumed), resumed.answers.length);
  else chooseWord();
  return table;
}

/** @param {Position} position @returns {Promise<Verdict>} empty once the word is known */
async function verdictOn(position) {
  const letters = lettersOf(position);
  if (position.word || !letters.includes(null)) return {};
  const progress = letters.map((letter) => letter ?? "_").join("");
  return solve("hangman", { progress, misses: missesOf(position), language: position.language });
}

/** @param {Position} position */
function lettersOf({ length, answers }) {
  return Array.from({ length }, (_, place) => answers.find(({ places }) => places.includes(place))?.letter ?? null);
}

/** @param {Position} position */
function missesOf({ answers }) {
  return answers.filter(({ places }) => places.length === 0).map(({ letter }) => letter);
}

/**
 * Tiles to mark a letter on, and the button that gives that answer.
 * @param {Answer} answer as it stands @param {(string | null)[]} others the other letters @param {(answer: Answer) => unknown} give
 */
function placesOf({ letter, places }, others, give) {
  const marked = new Set(places);
  const send = button("", () => give({ letter, places: [...marked].sort((a, b) => a - b) }), "button primary");
  const showAnswer = () => fill(send, t("solve.answer", { count: marked.size }));
  const slots = others.map((other, place) => {
    const tile = h("button", { type: "button", class: "tile", disabled: other !== null }, other);
    const show = () => {
      const shown = other ?? (marked.has(place) ? letter : "");
      fill(tile, shown);
      tile.classList.toggle("blank", !shown);
      const label = t("solve.place", { place: place + 1, letter: other ?? letter });
      set(tile, { "aria-label": label, "aria-pressed": other === null && String(marked.has(place)) });
      showAnswer();
    };
    tile.addEventListener("click", () => {
      if (!marked.delete(place)) marked.add(place);
      show();
    });
    show();
    return h("span", {}, tile, h("small", { "aria-hidden": "true" }, place + 1));
  });
  return { rack: h("div", { class: "slots", "--count": others.length }, slots), send };
}

/** @param {number} lives @param {number} misses */
function hearts(lives, misses) {
  const remaining = Math.max(0, lives - misses);
  const all = Array.from({ length: lives }, (_, life) => h("i", { class: life < remaining ? "life" : "life lost" }));
  return h("p", { class: "lives" }, h("span", {}, t("solve.lives", { remaining })), all);
}

/** @param {Answer[]} answers @param {number} turn @param {(turn: number) => void} mend */
function answerList(answers, turn, mend) {
  const keys = answers.map(({ letter, places }, at) => {
    const key = button(letter, () => mend(at), "key");
    const state = at === turn ? "advised" : places.length > 0 ? "right" : "wrong";
    set(key, { "data-state": state, "aria-label": t("solve.mend-letter", { letter, count: places.length }) });
    return key;
  });
  return h("div", { class: "answers" }, h("p", {}, t("solve.tap-a-letter")), keys);
}
