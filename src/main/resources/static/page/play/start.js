import { create } from "../core/api.js";
import { bringGuest } from "../core/guests.js";
import { refusedAs } from "../core/http.js";
import { go } from "../core/router.js";
import { rememberPractice } from "../lists/practice.js";
import { readersCatalogue } from "./choices.js";

/** @param {Kind} kind @param {Options} options */
export async function startGame(kind, options) {
  // A list has its own language.
  const language = options.language ?? (options.listId ? undefined : await readersCatalogue(kind));
  /** @type {Game} */
  const game = await create(`/${kind.name}`, { ...options, language });
  if (options.listId) rememberPractice(game.id, String(options.listId));
  go(`/${kind.name}/${game.id}`);
}

/** Opens the player's next round, or the standings after the last or once it has closed. @param {Kind} kind @param {string} challenge */
export async function startRound({ name }, challenge) {
  const path = `/${name}/challenges/${challenge}`;
  try {
    /** @type {Game} */
    const game = await create(`${path}/games`);
    bringGuest(challenge, game.id);
    go(`/${name}/${game.id}`);
  } catch (error) {
    if (!refusedAs(error, "challenge-complete") && !refusedAs(error, "challenge-closed")) throw error;
    go(path);
  }
}
