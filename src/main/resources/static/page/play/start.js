import { create, get, request } from "../core/api.js";
import { bringGuest } from "../core/guests.js";
import { refusedAs } from "../core/http.js";
import { go } from "../core/router.js";
import { practised, rememberPractice } from "../lists/practice.js";
import { readersCatalogue } from "./choices.js";

/** @param {Kind} kind @param {Options} options */
export async function startGame(kind, options) {
  // A list has its own language.
  const language = options.language ?? (options.listId ? undefined : await readersCatalogue(kind));
  /** @type {Game} */
  const game = await create(`/${kind.name}`, { ...options, language, practised: practised(options) });
  if (options.listId) rememberPractice(game, String(options.listId));
  go(`/${kind.name}/${game.id}`);
}

/** Another game like one that has ended. @param {Kind} kind @param {Game} game */
export async function playAgain(kind, game) {
  /** @type {Rules} */
  const { languages } = await get(`/${kind.name}/rules`);
  /** @type {Options} */
  const options = { ...kind.optionsOf(game), timeLimit: game.timeLimit ?? undefined };
  // Someone's own word may be in a language that has no catalogue.
  if (!options.listId && !languages?.includes(String(options.language))) delete options.language;
  if (!game.shared) return startGame(kind, options);
  // Callers with no token have their retry keys in common, so all who played this board get the same new one. Each
  // must ask for the same, which rules out what only one browser knows.
  const body = { ...options, listId: undefined, shared: true };
  const next = await request("POST", `/${kind.name}`, { body, key: `again-${game.id}`, token: null });
  go(`/${kind.name}/${next.id}`);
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
