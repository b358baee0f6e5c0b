import { get, request } from "../core/api.js";
import { t } from "../core/text.js";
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
 * What was hard and for whom, for a challenge's creator or its group's host. It stays shut until they open it, since it has the secrets
 * and their screen may be the projector's.
 * @param {Kind} kind @param {Challenge} challenge @param {AbortSignal} signal
 */
export function overview(kind, { id, title }, signal) {
  const path = `/${kind.name}/challenges/${id}`;
  const game = kind.name;
  const hardest = h("div");
  const players = h("div");
  const trouble = h("small", { role: "status" });
  /** @param {Wording} label @param {string} view @param {Wording} name */
  const csv = (label, view, name) =>
    button(label, async () => saveAs(await request("GET", `${path}/${view}`, { csv: true }), `${name}.csv`));
  const element = h(
    "details",
    { class: "card overview", ontoggle: update },
    h("summary", {}, t("results.title", { game })),
    h(
      "div",
      { class: "stack" },
      trouble,
      h("h2", {}, t("results.hardest", { game })),
      hardest,
      h("h2", {}, t("results.grid")),
      players,
      h(
        "div",
        { class: "actions" },
        csv(t("results.get-rounds", { game }), "rounds?order=hardest", t("results.rounds-file", { title, game })),
        csv(t("results.get-grid"), "grid", t("results.grid-file", { title })),
        csv(t("results.get-all"), "results", t("results.all-file", { title })),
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
        fill(trouble, t("results.stale"));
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
    fill(trouble);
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
      played
        ? h("span", { class: "solved", "--share": won / played }, t("results.share", { won, played }))
        : t("results.unplayed"),
      played ? gaveUp : "",
    ],
  }));
  const headings = [t("results.secret", { game: kind.name }), t("results.solved-by"), t("results.gave-up")];
  return [
    h("div", { class: "hardest" }, table(t("results.caption"), headings, rows)),
    rounds.length > HARDEST_SHOWN && h("small", {}, t("results.cut", { count: HARDEST_SHOWN })),
  ];
}
