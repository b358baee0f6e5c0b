import { create, get } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { currentPlayer } from "../core/session.js";
import { recall, remember } from "../core/store.js";
import { localDate } from "../core/text.js";
import { dailyLanguage, rememberDailyLanguage } from "../play/choices.js";
import { gameView } from "./game.js";

/**
 * Today's puzzle, by the date where the player is. The address may name its language.
 * @param {Visit} visit
 */
export async function dailyView(visit) {
  const { kind, signal } = visit;
  const date = localDate();
  const language = visit.id || (await dailyLanguage(kind));
  /** @type {Game & {language?: string}} */
  const game = (await begunHere(kind, date, language)) ?? (await create(`/${kind.name}/daily`, { date, language }));
  const { id, player } = game;
  if (!signal.aborted) {
    rememberDailyLanguage(kind, game.language);
    if (!player) remember(`daily.${kind.name}.${game.language ?? ""}`, { date, id });
    // With the game's own address, a reload after midnight still finds it.
    history.replaceState(null, "", `#/${kind.name}/${id}`);
  }
  return gameView({ ...visit, id });
}

/**
 * The service remembers a player's daily game; a guest's is remembered here.
 * @param {Kind} kind @param {string} date @param {string} [language]
 */
async function begunHere(kind, date, language = "") {
  const begun = recall(`daily.${kind.name}.${language}`);
  if (currentPlayer() || begun?.date !== date) return null;
  return get(`/${kind.name}/${begun.id}`).catch((error) => {
    if (!refusedAs(error, "not-found")) throw error;
  });
}
