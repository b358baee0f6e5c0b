import { t } from "../core/text.js";
import { serviceNow } from "../core/time.js";
import { clock, digitsOf } from "../ui/clock.js";
import { fill, h } from "../ui/dom.js";

const LAST_CALL_MS = 30_000;

/** Whether it has closed, or everyone in it has finished. @param {Challenge} race */
export function isRun({ closed, players, standings, rounds }) {
  return closed || (players > 0 && standings.filter(({ finished }) => finished === rounds).length === players);
}

/** The time since a race began. @param {string} startsAt @param {AbortSignal} signal */
export function stopwatch(startsAt, signal) {
  const element = h("span", { class: "stopwatch", role: "timer", "aria-label": t("race.stopwatch") });
  function show() {
    const millis = Math.max(0, serviceNow() - Date.parse(startsAt));
    element.textContent = digitsOf(Math.floor(millis / 1000));
    setTimeout(() => signal.aborted || show(), 1000 - (millis % 1000));
  }
  show();
  return element;
}

/**
 * A time limit ends the round of a pupil who has walked away, but nothing begins their next one. So when someone has
 * finished and nobody is in a round, the others get a last call, and then the race ends.
 * @param {() => unknown} end @param {AbortSignal} signal
 */
export function lastCall(end, signal) {
  const element = h("p", { class: "last-call" });
  /** @type {AbortController | null} */
  let calling = null;

  function withdraw() {
    calling?.abort();
    calling = null;
    fill(element);
  }

  /** @param {Challenge} race */
  function show(race) {
    if (!isStalled(race)) return withdraw();
    if (calling) return;
    calling = new AbortController();
    const endsAt = new Date(serviceNow() + LAST_CALL_MS).toISOString();
    fill(element, t("race.last-call", { time: clock(endsAt, AbortSignal.any([signal, calling.signal]), end) }));
  }

  // A hidden tab hears nothing of the race, so it cannot know that nobody plays.
  document.addEventListener("visibilitychange", withdraw, { signal });
  return { element, show, withdraw };
}

/** @param {Challenge} race */
function isStalled(race) {
  const { timeLimit, players, standings, rounds } = race;
  const someoneDone = standings.some(({ finished }) => finished === rounds);
  const nobodyPlays = players === standings.length && standings.every(({ progress }) => !progress);
  return timeLimit !== null && someoneDone && nobodyPlays && !isRun(race);
}
