import { isYou } from "../challenge/requests.js";
import { t } from "../core/text.js";
import { clock } from "../ui/clock.js";
import { fill, h, picture, set } from "../ui/dom.js";
import { resultOf } from "./podium.js";

/** As many as one screen can show. */
const MOST_LANES = 36;

/**
 * A lane for each player, which shows how far they are but nothing that they have found.
 * @param {Kind} kind @param {NameTag} nameTag @param {AbortSignal} signal
 */
export function track({ name: game }, nameTag, signal) {
  const list = h("ol", { class: "lanes" });
  const more = h("p", {});
  /** @type {Map<string, ReturnType<typeof lane>>} */
  let lanes = new Map();

  /** @param {Challenge} race */
  function show(race) {
    const { standings, you, rounds, players } = race;
    const leaders = standings.slice(0, MOST_LANES);
    if (you && !leaders.some((row) => isYou(row, race))) leaders.splice(-1, 1, you);
    const before = lanes;
    lanes = new Map();
    // A lane keeps its place, so that everyone can find their own.
    for (const row of leaders.toSorted((a, b) => a.name.localeCompare(b.name))) {
      // Members of a group may have the same name.
      let key = row.handle ?? row.name;
      while (lanes.has(key)) key += "\n";
      const one = before.get(key) ?? lane(nameTag(row), game, signal);
      one.show(row, rounds, isYou(row, race));
      lanes.set(key, one);
    }
    // A lane that is put in again would jump rather than glide.
    if ([...lanes.keys()].join() !== [...before.keys()].join())
      fill(
        list,
        [...lanes.values()].map(({ element }) => element),
      );
    list.dataset.size = lanes.size > 18 ? "crowd" : lanes.size > 7 ? "class" : "few";
    more.hidden = players > 0 && players <= lanes.size;
    fill(more, players === 0 ? t("race.empty") : t("race.more", { count: players - lanes.size }));
  }

  return { element: h("section", { class: "baize track", "aria-label": t("race.progress") }, list, more), show };
}

/** @param {HTMLElement} name @param {string} game @param {AbortSignal} signal */
function lane(name, game, signal) {
  const place = h("span", { class: "place" });
  const state = h("span", { class: "state" });
  const course = picture("course", "", h("i"));
  const element = h("li", {}, place, name, course, state);
  let round = new AbortController();
  let drawn = "";

  /** @param {Standing} row @param {number} rounds @param {boolean} mine */
  function show(row, rounds, mine) {
    if (drawn === JSON.stringify(row)) return;
    drawn = JSON.stringify(row);
    const { finished, progress, won, rank } = row;
    const done = finished === rounds;
    const percent = progress?.percent ?? 0;
    element.className = `lane${done ? " done" : ""}${mine ? " mine" : ""}`;
    place.textContent = won > 0 || done ? String(rank) : "–";
    course.style.setProperty("--run", String((finished + percent / 100) / rounds));
    course.style.setProperty("--rounds", String(rounds > 20 ? 1 : rounds));
    const facts = { finished, rounds, percent, game };
    set(course, { "aria-label": progress ? t("race.lane-playing", facts) : t("race.lane", facts) });
    round.abort();
    round = new AbortController();
    fill(state, progress ? inPlay(progress, AbortSignal.any([signal, round.signal])) : resultOf(row));
  }

  return { element, show };
}

/** @param {NonNullable<Standing["progress"]>} progress @param {AbortSignal} signal */
function inPlay({ remaining, tries, expiresAt }, signal) {
  return [
    picture("tries", t("race.tries", { remaining, tries }), `♥\ufe0e ${remaining}`),
    expiresAt && clock(expiresAt, signal),
  ];
}
