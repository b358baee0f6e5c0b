import { currentPlayer } from "../core/session.js";
import { recall, remember } from "../core/store.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";

const REMEMBERED = 20;

/** The service keeps a player's history, and this device that of anyone else. @param {Options} options */
export function practised({ listId }) {
  return listId && !currentPlayer() ? passOf(String(listId)).words.map(({ word, won }) => ({ word, won })) : undefined;
}

/** A game does not name its list, so the browser remembers it for the next word. @param {Game} game @param {string} listId */
export function rememberPractice({ id, practice }, listId) {
  remember("practice", [{ game: id, listId }, ...(recall("practice") ?? [])].slice(0, REMEMBERED));
  const { open, words } = passOf(listId);
  const afresh = practice?.learnt === 0 && words.some(({ won }) => won);
  remember(`practised.${listId}`, { open: [id, ...open].slice(0, REMEMBERED), words: afresh ? [] : words });
}

/** @param {string} game */
export function listPractisedIn(game) {
  return recall("practice")?.find((other) => other.game === game)?.listId;
}

/** Whether "play again" leads on to a word that is yet to be learnt. @param {Game} game */
export function hasNextWord({ id, practice }) {
  return practice !== null && practice.learnt < practice.total && listPractisedIn(id) !== undefined;
}

/** Counts a finished game, and tells what comes of it: after the last word, all that was learnt. @param {Game} game */
export function practiceEnding(game) {
  const { practice } = game;
  const listId = listPractisedIn(game.id);
  if (!practice || !listId) return null;
  const { word: secret, language } = /** @type {HangmanGame} */ (game);
  const { words } = count(listId, game.id, String(secret), game.status === "won");
  const { learnt, total } = practice;
  if (learnt < total) return game.status === "lost" && h("p", {}, t("practice.comes-back"));
  /** @param {boolean} hard */
  const listed = (hard) => {
    const some = words.filter(({ won, missed }) => won && missed === hard);
    const shown = some.map(({ word }, place) => [place > 0 && " · ", h("bdi", { lang: language }, word)]);
    const label = hard ? t("practice.after-a-miss") : t("practice.at-once");
    return some.length > 0 && h("p", {}, label, " ", h("strong", {}, shown));
  };
  return h("div", { class: "learnt stack" }, h("h3", {}, t("practice.done", { total })), listed(false), listed(true));
}

/** A game counts once, however often its ending is shown. @param {string} listId @param {string} game @param {string} word @param {boolean} won */
function count(listId, game, word, won) {
  const pass = passOf(listId);
  if (!pass.open.includes(game)) return pass;
  const before = pass.words.find((other) => other.word === word);
  const met = { word, won: won || (before?.won ?? false), missed: !won || (before?.missed ?? false) };
  const after = {
    open: pass.open.filter((other) => other !== game),
    words: [...pass.words.filter((other) => other !== before), met],
  };
  remember(`practised.${listId}`, after);
  return after;
}

/** @param {string} listId @returns {Practised} */
function passOf(listId) {
  return recall(`practised.${listId}`) ?? { open: [], words: [] };
}
