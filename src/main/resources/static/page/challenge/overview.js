import { get, request } from "../core/api.js";
import { capitalised } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { saveAs } from "../ui/download.js";
import { table } from "../ui/table.js";
import { grid } from "./grid.js";

const HARDEST_SHOWN = 100;
const PLAYERS_SHOWN = 200;

/** However fast the class plays, the results are fetched no more often than this. */
const PAUSE_MS = 2000;

/**
 * What was hard and for whom, for a challenge's creator. It stays shut until they open it, since it has the secrets
 * and their screen may be the projector's.
 * @param {Kind} kind @param {Challenge} challenge @param {AbortSignal} signal
 */
export function overview(kind, { id, title }, signal) {
  const path = `/${kind.name}/challenges/${id}`;
  const hardest = h("div");
  const players = h("div");
  const trouble = h("small", { role: "status" });
  /** @param {string} label @param {string} view @param {string} name */
  const csv = (label, view, name) =>
    button(label, async () => saveAs(await request("GET", `${path}/${view}`, { csv: true }), `${title} ${name}.csv`));
  const element = h(
    "details",
    { class: "card overview", ontoggle: update },
    h("summary", {}, `Results by ${kind.secret} and by player`),
    h(
      "div",
      { class: "stack" },
      trouble,
      h("h2", {}, `Hardest ${kind.secret}s first`),
      hardest,
      h("h2", {}, "Who solved what"),
      players,
      h(
        "div",
        { class: "actions" },
        csv(`Download the ${kind.secret}s (CSV)`, "rounds?order=hardest", `${kind.secret}s`),
        csv("Download the grid (CSV)", "grid", "grid"),
        csv("Download the results (CSV)", "results", "results"),
      ),
    ),
  );
  let shown = "";
  let busy = false;
  let stale = false;

  async function update() {
    stale = true;
    if (busy) return;
    busy = true;
    while (stale && element.open && !signal.aborted) {
      stale = false;
      await load().catch(() => {
        stale = true;
        trouble.textContent = "These may be out of date. Trying again…";
      });
      await new Promise((later) => setTimeout(later, PAUSE_MS));
    }
    busy = false;
  }

  async function load() {
    /** @type {[{items: RoundResult[]}, Page<GridRow>]} */
    const [rounds, rows] = await Promise.all([
      get(`${path}/rounds?order=hardest`),
      get(`${path}/grid?limit=${PLAYERS_SHOWN}`),
    ]);
    trouble.textContent = "";
    const latest = JSON.stringify([rounds, rows]);
    if (latest === shown) return;
    shown = latest;
    const scrolled = players.querySelector(".grid")?.scrollLeft ?? 0;
    fill(hardest, hardestFirst(kind, rounds.items));
    fill(players, grid(path, rounds.items, rows, load));
    players.querySelector(".grid")?.scrollTo(scrolled, 0);
  }

  return { element, update };
}

/** @param {Kind} kind @param {RoundResult[]} rounds */
function hardestFirst(kind, rounds) {
  const rows = rounds.slice(0, HARDEST_SHOWN).map(({ secret, clue, played, won, gaveUp }) => ({
    cells: [
      [h("bdi", {}, secret), clue && h("small", { dir: "auto" }, clue)],
      played ? h("span", { class: "solved", "--share": won / played }, `${won} of ${played}`) : "Not played yet",
      played ? gaveUp : "",
    ],
  }));
  return [
    h("div", { class: "hardest" }, table("Hardest first", [capitalised(kind.secret), "Solved by", "Gave up"], rows)),
    rounds.length > HARDEST_SHOWN && h("small", {}, `These are the hardest ${HARDEST_SHOWN}. The download has all.`),
  ];
}
