import { create, get, request } from "../core/api.js";
import { isTemporary, refusedAs } from "../core/http.js";
import { currentPlayer } from "../core/session.js";
import { recall, remember } from "../core/store.js";
import { localDate } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { keepPlace } from "./unfinished.js";

/**
 * Today's puzzle, by the date where the player is. The service remembers which game is a player's; without an account,
 * the browser does.
 * @param {Kind} kind @param {string} [language] @returns {Promise<Game & {language?: string}>}
 */
export async function todaysPuzzle(kind, language) {
  const date = localDate();
  const begun = begunToday().find((other) => other.kind === kind.name && other.language === language);
  if (currentPlayer())
    return begun?.claimed ? carryOver(kind, begun) : create(`/${kind.name}/daily`, { date, language });
  const known = begun && (await get(`/${kind.name}/${begun.id}`).catch(unlessGone));
  if (known) return known;
  const game = await create(`/${kind.name}/daily`, { date, language });
  const others = begunToday().filter(({ id }) => id !== begun?.id);
  remember("dailies", [...others, { kind: kind.name, language, date, id: game.id }]);
  return game;
}

/** Gives a new account the puzzles begun here today. One that a lost answer holds up is carried over when it is opened. */
export async function keepDailies() {
  const claimed = begunToday().map((begun) => ({ ...begun, claimed: true }));
  remember("dailies", claimed);
  await Promise.allSettled(
    KINDS.flatMap((kind) => claimed.filter((begun) => begun.kind === kind.name).map((begun) => carryOver(kind, begun))),
  );
}

/** The account's own game, if this is one that it has taken over. @param {Kind} kind @param {string} id */
export async function keptGame(kind, id) {
  const begun = begunToday().find((other) => other.id === id && other.claimed);
  return begun ? carryOver(kind, begun) : null;
}

/**
 * Makes the same moves in the account's game, which has the same secret. Their keys make it safe to do this again.
 * @param {Kind} kind @param {BegunDaily} begun @returns {Promise<Game>}
 */
async function carryOver(kind, { id, date, language }) {
  /** @type {Game} */
  let game = await create(`/${kind.name}/daily`, { date, language });
  /** @type {{items: PastMove[]} | undefined} */
  const made = await get(`/${kind.name}/${id}/moves`).catch(unlessGone);
  try {
    for (const { number, type, value } of made?.items.slice(game.moveCount) ?? []) {
      const action = type === "guess" ? "guesses" : type === "hint" ? "hints" : "give-up";
      const body = type === "guess" ? { guess: value } : {};
      game = await request("POST", `/${kind.name}/${game.id}/${action}`, { body, key: `${id}-${number}` });
    }
  } catch (error) {
    // Otherwise the account's game has gone its own way, on another device.
    if (isTemporary(error)) throw error;
  }
  keepPlace(kind, id, null);
  return game;
}

function begunToday() {
  return (recall("dailies") ?? []).filter(({ date }) => date === localDate());
}

/** @param {unknown} error */
function unlessGone(error) {
  if (!refusedAs(error, "not-found")) throw error;
}
