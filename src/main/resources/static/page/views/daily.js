import { dailyLanguage, rememberDailyLanguage } from "../play/choices.js";
import { todaysPuzzle } from "../play/dailies.js";
import { gameView } from "./game.js";

/** Today's puzzle. The address may name its language. @param {Visit} visit */
export async function dailyView(visit) {
  const { kind, signal } = visit;
  const { id, language } = await todaysPuzzle(kind, visit.id || (await dailyLanguage(kind)));
  if (!signal.aborted) {
    rememberDailyLanguage(kind, language);
    // With the game's own address, a reload after midnight still finds it.
    history.replaceState(null, "", `#/${kind.name}/${id}`);
  }
  return gameView({ ...visit, id });
}
