import { get } from "../core/api.js";
import { fill, h } from "../ui/dom.js";
import { table } from "../ui/table.js";

const REFRESH_MS = 3000;
const ROWS = 200;

/** @param {Kind} kind @param {string} id @returns {Promise<Challenge>} */
export function fetchChallenge(kind, id) {
  return get(`/${kind.name}/challenges/${id}?limit=${ROWS}`);
}

/** @param {Kind} kind @param {Challenge} first @param {AbortSignal} signal */
export function liveStandings(kind, first, signal) {
  const body = h("div", {}, standings(kind, first));
  const live = `Most rounds won comes first, then fewest ${kind.cost.title.toLowerCase()} in the rounds won. This updates by itself.`;
  const note = h("small", {}, live);
  let shown = JSON.stringify(first);

  async function update() {
    if (signal.aborted) return;
    if (!document.hidden) {
      const latest = await fetchChallenge(kind, first.id).catch(() => null);
      note.textContent = latest ? live : "These may be out of date. Trying again…";
      // Redrawing an unchanged table would lose a screen reader's place in it.
      if (latest && JSON.stringify(latest) !== shown) {
        shown = JSON.stringify(latest);
        fill(body, standings(kind, latest));
      }
    }
    setTimeout(update, REFRESH_MS);
  }

  setTimeout(update, REFRESH_MS);
  return h("section", { class: "card ranking" }, h("h2", {}, "Standings"), body, note);
}

/** @param {Kind} kind @param {Challenge} challenge */
function standings(kind, { standings, you, coach, rounds }) {
  if (standings.length === 0) return h("p", {}, "Nobody has played yet.");
  /** @param {Totals} totals */
  const counts = ({ finished, won, cost, hints }) => [
    `${finished}/${rounds}`,
    won,
    cost,
    ...(kind.hints ? [hints] : []),
  ];
  const listed = you && !standings.some(({ name }) => name === you.name) ? [...standings, you] : standings;
  const rows = listed.flatMap((row) => {
    const mine = row.name === you?.name;
    const own = { style: mine && "you", cells: [row.rank, [h("bdi", {}, row.name), mine && " (you)"], ...counts(row)] };
    return mine && coach ? [own, { style: "coach", cells: ["–", "The coach", ...counts(coach)] }] : [own];
  });
  const headings = ["Rank", "Name", "Done", "Won", `${kind.cost.title} in wins`, ...(kind.hints ? ["Hints"] : [])];
  return table("Standings", headings, rows);
}
