import { plural } from "../core/text.js";
import { fill, h, picture } from "../ui/dom.js";
import { resultOf } from "./podium.js";

/** As many as one screen can show. */
const MOST_LANES = 36;

/** A lane for each player, which shows how far they are but nothing that they have found. @param {Kind} kind */
export function track({ secret }) {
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
      const one = before.get(key) ?? lane(row.name, secret);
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
    more.textContent = players === 0 ? "Nobody has joined." : `And ${plural(players - shown.length, "more player")}.`;
  }

  return { element: h("section", { class: "baize track", "aria-label": "Progress" }, list, more), show };
}

/** @param {string} name @param {string} secret what the game calls it */
function lane(name, secret) {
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
    course.ariaLabel = `${finished} of ${plural(rounds, "round")} done${progress ? `, ${percent}% of this ${secret}` : ""}`;
    const tries =
      progress &&
      picture("tries", `${progress.remaining} of ${progress.tries} tries left`, `♥\ufe0e ${progress.remaining}`);
    fill(state, done ? resultOf(row) : [tries, " ", `${won} won`]);
  }

  return { element, show };
}
