import { number, t } from "../core/text.js";
import { fill, h } from "../ui/dom.js";

const MOST_NAMES_ON_A_STEP = 4;

/** @param {Standing} row */
export function resultOf({ won, seconds }) {
  if (seconds === null) return t("race.won", { won });
  const time = (/** @type {Child} */ words) => h("span", { class: "time" }, words);
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return t("race.won-in", { won, time, seconds: number(seconds, tenths) });
}

/** The first three places of a race that is over. Those who tie share a step, and one who won no round takes none. */
export function podium() {
  const steps = h("ol", { class: "steps" });
  const heading = h("h2", { "aria-live": "polite" });
  let drawn = "";

  /** @param {Challenge} race */
  function show({ standings }) {
    const winners = standings.filter(({ won, rank }) => won > 0 && rank <= 3);
    if (drawn === JSON.stringify(winners)) return;
    drawn = JSON.stringify(winners);
    const [first, second] = winners;
    fill(
      heading,
      !first
        ? t("race.no-winner")
        : second?.rank === 1
          ? t("race.tie")
          : t("race.winner", { name: h("bdi", {}, first.name) }),
    );
    fill(
      steps,
      [1, 2, 3].map((place) => step(winners.filter(({ rank }) => rank === place))),
    );
  }

  return { element: h("section", { class: "baize podium" }, heading, steps), show };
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
    h("span", { class: "result" }, resultOf(first)),
    h("span", { class: "block" }, first.rank),
  );
}
