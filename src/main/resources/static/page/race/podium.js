import { isYou } from "../challenge/requests.js";
import { number, t } from "../core/text.js";
import { fill, h } from "../ui/dom.js";

const MOST_NAMES_ON_A_STEP = 3;

/** @param {Standing} row */
export function resultOf({ won, seconds }) {
  if (seconds === null) return t("race.won", { won });
  const time = (/** @type {Child} */ words) => h("span", { class: "time" }, words);
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return t("race.won-in", { won, time, seconds: number(seconds, tenths) });
}

/**
 * The first three places of a race that is over, and beside them everyone's. Those who tie share a step, and one who
 * won no round takes none.
 * @param {NameTag} nameTag
 */
export function podium(nameTag) {
  const heading = h("h2", { "aria-live": "polite" });
  const steps = h("ol", { class: "steps" });
  const places = h("ol", { class: "finishers", "aria-label": t("standings.title") });
  let drawn = "";

  /** @param {Challenge} race */
  function show(race) {
    const { standings, you } = race;
    if (drawn === JSON.stringify([standings, you])) return;
    drawn = JSON.stringify([standings, you]);
    const winners = standings.filter(({ won, rank }) => won > 0 && rank <= 3);
    fill(heading, verdictOf(winners));
    fill(
      steps,
      [1, 2, 3].map((place) => step(winners.filter(({ rank }) => rank === place))),
    );
    const listed = you && !standings.some((row) => isYou(row, race)) ? [...standings, you] : standings;
    places.dataset.size = listed.length > 20 ? "crowd" : listed.length > 8 ? "class" : "few";
    fill(
      places,
      listed.map((row) =>
        h(
          "li",
          { class: isYou(row, race) && "mine" },
          h("span", { class: "place" }, row.rank),
          nameTag(row),
          h("span", { class: "result" }, resultOf(row)),
        ),
      ),
      race.players > listed.length &&
        h("li", { class: "more" }, t("race.more", { count: race.players - listed.length })),
    );
  }

  return { element: h("section", { class: "baize podium" }, h("div", {}, heading, steps), places), show };
}

/** @param {Standing[]} winners */
function verdictOf([first, second]) {
  if (!first) return t("race.no-winner");
  return second?.rank === 1 ? t("race.tie") : t("race.winner", { name: h("bdi", {}, first.name) });
}

/** @param {Standing[]} tied */
function step(tied) {
  const [first] = tied;
  if (!first) return null;
  const unnamed = tied.length - MOST_NAMES_ON_A_STEP;
  return h(
    "li",
    { "data-rank": first.rank, "--rank": first.rank },
    tied.slice(0, MOST_NAMES_ON_A_STEP).map(({ name }) => h("bdi", { class: "runner" }, name)),
    unnamed > 0 && t("race.unnamed", { count: unnamed }),
    h("span", { class: "block" }, first.rank),
  );
}
