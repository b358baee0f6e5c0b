import { raceAddress } from "../challenge/address.js";
import { standingsPath } from "../challenge/requests.js";
import { get } from "../core/api.js";
import { isTemporary } from "../core/http.js";
import { go } from "../core/router.js";
import { t } from "../core/text.js";
import { rest } from "../core/time.js";
import { fill, h } from "../ui/dom.js";
import { codeOf } from "./signpost.js";

/** It asks and does not stream, or every move of a class would send all the standings to every pupil. */
const BETWEEN_ASKS_MS = 3000;

/**
 * The race as it shows beside one of its rounds. It takes the player along when the race ends or goes on without them.
 * @param {Kind} kind @param {Challenge | null} first @param {AbortSignal} signal
 */
export function raceCompanion(kind, first, signal) {
  if (!first?.race) return null;
  const element = h("p", { class: "companion" });

  /** @param {Challenge} race */
  function show(race) {
    const { you, players, closed } = race;
    const place = you && you.won > 0 && t("race.place", { rank: you.rank, players });
    fill(element, place && h("strong", {}, place), !closed && h("span", {}, t("race.code", { code: codeOf(race) })));
  }

  /** @param {Challenge} from */
  async function keepUp(from) {
    for (let race = from; !signal.aborted; ) {
      await rest(BETWEEN_ASKS_MS);
      if (signal.aborted || document.hidden) continue;
      const before = race;
      race = await get(standingsPath(kind, race.id, 1)).catch((error) => (isTemporary(error) ? before : null));
      if (!race || signal.aborted) return;
      show(race);
      // Whoever has just ended a round gets a moment to read its answer.
      const justPlayed = race.you && race.you.finished !== before.you?.finished;
      if (stageOf(race) !== stageOf(from) && !justPlayed) return go(raceAddress(kind, race));
    }
  }

  show(first);
  if (!first.next) keepUp(first);
  return element;
}

/** @param {Challenge} race */
function stageOf({ closed, next, you }) {
  return JSON.stringify([closed, next, you === null]);
}
