import { create, get } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { currentPlayer } from "../core/session.js";
import { recall, remember } from "../core/store.js";
import { localDate } from "../core/text.js";
import { gameView } from "./game.js";

/** Today's puzzle, by the date where the player is. @param {Visit} visit */
export async function dailyView(visit) {
  const { kind, signal } = visit;
  const date = localDate();
  const { id, player } = (await begunHere(kind, date)) ?? (await create(`/${kind.name}/daily`, { date }));
  if (!player && !signal.aborted) remember(`daily.${kind.name}`, { date, id });
  // With the game's own address, a reload after midnight still finds it.
  if (!signal.aborted) history.replaceState(null, "", `#/${kind.name}/${id}`);
  return gameView({ ...visit, id });
}

/** The service remembers a player's daily game; a guest's is remembered here. @param {Kind} kind @param {string} date */
async function begunHere(kind, date) {
  const begun = recall(`daily.${kind.name}`);
  if (currentPlayer() || begun?.date !== date) return null;
  return get(`/${kind.name}/${begun.id}`).catch((error) => {
    if (!refusedAs(error, "not-found")) throw error;
  });
}
