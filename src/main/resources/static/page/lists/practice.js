import { recall, remember } from "../core/store.js";

const REMEMBERED = 20;

/** A game does not name its list, so the browser remembers it for "Play again". @param {string} game @param {string} listId */
export function rememberPractice(game, listId) {
  remember("practice", [{ game, listId }, ...(recall("practice") ?? [])].slice(0, REMEMBERED));
}

/** @param {string} game */
export function listPractisedIn(game) {
  return recall("practice")?.find((other) => other.game === game)?.listId;
}
