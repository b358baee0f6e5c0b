import { fill, h } from "../ui/dom.js";

const MOST_NAMES_ON_A_STEP = 4;

/** @param {Standing} row */
export function resultOf({ won, seconds }) {
  return [
    h("span", {}, `${won} won`),
    seconds !== null && [" ", h("span", { class: "time" }, `in ${seconds.toFixed(1)} s`)],
  ];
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
      !first ? "Nobody won a round" : second?.rank === 1 ? "A dead heat!" : [h("bdi", {}, first.name), " wins!"],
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
    unnamed > 0 && `and ${unnamed} more`,
    h("span", { class: "result" }, resultOf(first)),
    h("span", { class: "block" }, first.rank),
  );
}
