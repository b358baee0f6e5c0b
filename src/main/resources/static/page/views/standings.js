import { get } from "../core/api.js";
import { fill, h } from "../ui/dom.js";
import { table } from "../ui/table.js";

const REFRESH_MS = 3000;
const ROWS = 200;
const LIVE = "Most rounds won comes first. This updates by itself.";

/** @param {Kind} kind @param {string} id @returns {Promise<Challenge>} */
export function fetchChallenge(kind, id) {
  return get(`/${kind.name}/challenges/${id}?limit=${ROWS}`);
}

/** @param {Kind} kind @param {Challenge} first @param {AbortSignal} signal */
export function liveStandings(kind, first, signal) {
  const body = h("div", {}, standings(kind, first));
  const note = h("small", {}, LIVE);
  let shown = JSON.stringify(first);

  async function update() {
    if (signal.aborted) return;
    if (!document.hidden) {
      const latest = await fetchChallenge(kind, first.id).catch(() => null);
      note.textContent = latest ? LIVE : "These may be out of date. Trying again…";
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
  const counts = ({ finished, won, incorrect, guesses }) => [
    `${finished}/${rounds}`,
    won,
    kind.hints ? incorrect : guesses,
  ];
  const listed = you && !standings.some(({ name }) => name === you.name) ? [...standings, you] : standings;
  const rows = listed.flatMap((row) => {
    const mine = row.name === you?.name;
    const own = { style: mine && "you", cells: [row.rank, [h("bdi", {}, row.name), mine && " (you)"], ...counts(row)] };
    return mine && coach ? [own, { style: "coach", cells: ["–", "The coach", ...counts(coach)] }] : [own];
  });
  return table("Standings", ["Rank", "Name", "Done", "Won", kind.cost.title], rows);
}
