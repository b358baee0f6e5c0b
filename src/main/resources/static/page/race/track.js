import { t } from "../core/text.js";
import { fill, h, picture, set } from "../ui/dom.js";
import { resultOf } from "./podium.js";

/** As many as one screen can show. */
const MOST_LANES = 36;

/** A lane for each player, which shows how far they are but nothing that they have found. @param {Kind} kind */
export function track({ name: game }) {
  const list = h("ol", { class: "lanes" });
  const more = h("p", {});
  /** @type {Map<string, ReturnType<typeof lane>>} */
  let lanes = new Map();

  /** @param {Challenge} race */
  function show({ standings, you, rounds, players, closed }) {
    const over = closed || standings.every(({ finished }) => finished === rounds);
    const leaders = standings.slice(0, MOST_LANES);
    // While it runs, a lane keeps its place, so that everyone can find their own.
    const shown = over ? leaders : leaders.toSorted((a, b) => a.name.localeCompare(b.name));
    const before = lanes;
    lanes = new Map();
    for (const row of shown) {
      // Members of a group may have the same name.
      let key = row.name;
      while (lanes.has(key)) key += "\n";
      const one = before.get(key) ?? lane(row.name, game);
      one.show(row, rounds, JSON.stringify(row) === JSON.stringify(you));
      lanes.set(key, one);
    }
    // A lane that is put in again would jump rather than glide.
    if ([...lanes.keys()].join() !== [...before.keys()].join())
      fill(
        list,
        [...lanes.values()].map(({ element }) => element),
      );
    list.dataset.size = shown.length > 20 ? "crowd" : shown.length > 8 ? "class" : "few";
    more.hidden = players > 0 && players <= shown.length;
    fill(more, players === 0 ? t("race.empty") : t("race.more", { count: players - shown.length }));
  }

  return { element: h("section", { class: "baize track", "aria-label": t("race.progress") }, list, more), show };
}

/** @param {string} name @param {string} game */
function lane(name, game) {
  const place = h("span", { class: "place" });
  const state = h("span", { class: "state" });
  const course = picture("course", "", h("i"));
  const element = h("li", {}, place, h("bdi", { class: "runner" }, name), course, state);

  /** @param {Standing} row @param {number} rounds @param {boolean} mine */
  function show(row, rounds, mine) {
    const { finished, progress, won, rank } = row;
    const done = finished === rounds;
    const percent = progress?.percent ?? 0;
    element.className = `lane${done ? " done" : ""}${mine ? " mine" : ""}`;
    place.textContent = won > 0 || done ? String(rank) : "–";
    course.style.setProperty("--run", String((finished + percent / 100) / rounds));
    course.style.setProperty("--rounds", String(rounds > 20 ? 1 : rounds));
    const facts = { finished, rounds, percent, game };
    set(course, { "aria-label": progress ? t("race.lane-playing", facts) : t("race.lane", facts) });
    const tries =
      progress &&
      picture(
        "tries",
        t("race.tries", { remaining: progress.remaining, tries: progress.tries }),
        `♥\ufe0e ${progress.remaining}`,
      );
    fill(state, done ? resultOf(row) : [tries, " ", t("race.won", { won })]);
  }

  return { element, show };
}
