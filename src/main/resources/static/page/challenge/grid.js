import { request } from "../core/api.js";
import { button, confirmed } from "../ui/controls.js";
import { h } from "../ui/dom.js";

const ROUNDS_SHOWN = 100;

/** By the API's letter. Each has a sign, so that none depends on its colour. @type {Record<string, [string, string]>} */
const MARKS = { w: ["✓", "solved"], l: ["✗", "lost"], g: ["–", "gave up"], p: ["…", "playing"] };

/**
 * Players by rounds.
 * @param {string} path @param {RoundResult[]} rounds @param {Page<GridRow>} players @param {() => unknown} changed
 */
export function grid(path, rounds, { items, nextCursor }, changed) {
  if (items.length === 0) return h("p", {}, "Nobody has played yet.");
  const columns = rounds.filter(({ round }) => round <= ROUNDS_SHOWN).sort((one, other) => one.round - other.round);

  /** @param {GridRow} player */
  async function remove({ name, handle }) {
    const warning = "They leave the standings and the results, and cannot come back under this name.";
    if (!(await confirmed(["Remove ", h("bdi", {}, name), "?"], warning, "Yes, remove"))) return;
    await request("DELETE", `${path}/players/${handle}`);
    await changed();
  }

  /** @param {GridRow} player */
  function row(player) {
    const cross = button("×", () => remove(player), "remove");
    cross.ariaLabel = `Remove ${player.name}`;
    cross.title = cross.ariaLabel;
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, player.name)),
      h("td", {}, player.won),
      columns.map(({ round }) => h("td", {}, mark(player.marks.charAt(round - 1)))),
      h("td", {}, cross),
    );
  }

  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, "Name"),
    h("th", { scope: "col" }, "Won"),
    columns.map(({ secret }) => h("th", { scope: "col", class: "turned" }, h("bdi", { title: secret }, secret))),
    h("th", { scope: "col" }, h("span", { class: "unseen" }, "Remove")),
  );
  const byName = items.toSorted((one, other) => one.name.localeCompare(other.name, undefined, { numeric: true }));
  const legend = Object.entries(MARKS).map(([letter, [, meaning]]) =>
    h("span", {}, h("span", { "aria-hidden": "true" }, mark(letter)), ` ${meaning}`),
  );
  return [
    h(
      "div",
      { class: "grid", role: "region", "aria-label": "Players by rounds", tabindex: 0 },
      h("table", {}, h("thead", {}, head), h("tbody", {}, byName.map(row))),
    ),
    h("small", { class: "grid-key" }, legend),
    (nextCursor !== null || rounds.length > ROUNDS_SHOWN) &&
      h("small", {}, `These are the first ${items.length} players and ${columns.length} rounds. The download has all.`),
  ];
}

/** @param {string} letter */
function mark(letter) {
  const known = MARKS[letter];
  return known && h("span", { class: `mark mark-${letter}`, role: "img", "aria-label": known[1] }, known[0]);
}
