import { create } from "../core/api.js";
import { go } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { saveAs } from "../ui/download.js";
import { form } from "../ui/form.js";
import { table } from "../ui/table.js";
import { authorFields, settleAuthor } from "../views/author.js";
import { grid } from "./grid.js";
import { removals } from "./removals.js";
import { asHost } from "./requests.js";

const HARDEST_SHOWN = 100;
const PLAYERS_SHOWN = 200;

/** Leaves room for the words that are added to it. */
const MOST_OF_A_TITLE = 60;

/** However fast the class plays, the results are fetched no more often than this. */
const PAUSE_MS = 2000;

/**
 * What was hard and for whom, for a challenge's creator or its group's host. It stays shut until they open it, since it has the secrets
 * and their screen may be the projector's.
 * @param {Kind} kind @param {Challenge} challenge @param {AbortSignal} signal
 */
export function overview(kind, challenge, signal) {
  const { id, title } = challenge;
  const host = asHost(kind, id);
  const removed = removals(kind, challenge, load);
  const nextList = kind.fields.list && nextListForm(kind, id, title, signal);
  const game = kind.name;
  const hardest = h("div");
  const players = h("div");
  const trouble = h("small", { role: "status" });
  /** @param {Wording} label @param {string} view @param {Wording} name */
  const csv = (label, view, name) =>
    button(label, async () => saveAs(await host("GET", `/${view}`, { csv: true }), `${name}.csv`));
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
      nextList,
      h("h2", {}, t("results.grid")),
      players,
      removed.element,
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
      host("GET", `/rounds?order=hardest`),
      host("GET", `/grid?limit=${PLAYERS_SHOWN}`),
    ]);
    fill(trouble);
    const latest = JSON.stringify([rounds, rows]);
    if (latest === shown) return;
    shown = latest;
    const scrolled = players.querySelector(".grid")?.scrollLeft ?? 0;
    fill(hardest, hardestFirst(kind, rounds.items));
    fill(players, grid(challenge, rounds.items, rows, removed.remove));
    if (nextList) nextList.hidden = rounds.items.every(({ won, played }) => won === played);
    players.querySelector(".grid")?.scrollTo(scrolled, 0);
  }

  return { element, update };
}

/**
 * Saves the words that anyone missed as a list, and opens it.
 * @param {Kind} kind @param {string} challenge @param {string} title the challenge's @param {AbortSignal} signal
 */
function nextListForm({ name }, challenge, title, signal) {
  /** @param {Options} values */
  async function save(values) {
    await settleAuthor(values);
    const short = [...title].slice(0, MOST_OF_A_TITLE).join("");
    /** @type {SavedList} */
    const list = await create(`/${name}/lists`, {
      title: String(t("results.next-title", { title: short })),
      challenge,
    });
    go(`/${name}/lists/${list.id}`);
  }
  const author = !currentPlayer()?.canSignIn && authorFields(signal);
  return h("div", { class: "next-list", hidden: true }, form(t("results.next-list"), save, author));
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
