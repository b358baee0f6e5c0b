import { listOf, locale, t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { h, set } from "../ui/dom.js";
import { confirmedByOwner } from "../views/account-proof.js";

const ROUNDS_SHOWN = 100;

/** By the API's letter. Each has a sign, so that none depends on its colour. @type {Record<string, [string, Wording]>} */
const MARKS = {
  w: ["✓", t("grid.won")],
  l: ["✗", t("grid.lost")],
  g: ["–", t("grid.gave-up")],
  p: ["…", t("grid.playing")],
};

/**
 * Players by rounds.
 * @param {Challenge} challenge @param {RoundResult[]} rounds @param {Page<GridRow>} players
 * @param {(player: GridRow) => Promise<unknown>} removePlayer
 */
export function grid({ group }, rounds, { items, nextCursor }, removePlayer) {
  if (items.length === 0) return h("p", {}, t("standings.empty"));
  const columns = rounds.filter(({ round }) => round <= ROUNDS_SHOWN).sort((one, other) => one.round - other.round);

  /** @param {GridRow} player */
  async function remove(player) {
    const question = t("members.remove-question", { name: h("bdi", {}, player.name) });
    if (await confirmedByOwner(question, t("grid.remove-warning"), t("grid.remove-yes"))) await removePlayer(player);
  }

  /** @param {GridRow} player */
  function row(player) {
    const cross = button("×", () => remove(player), "remove");
    const label = t("grid.remove", { name: player.name });
    set(cross, { "aria-label": label, title: label });
    return h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, player.name)),
      h("td", {}, player.won),
      columns.map(({ round }) => h("td", {}, mark(player.marks.charAt(round - 1)))),
      // A member who has not begun is listed, but is not in the challenge.
      h("td", {}, (player.marks !== "" || !group) && cross),
    );
  }

  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, t("standings.name")),
    h("th", { scope: "col" }, t("standings.won")),
    columns.map(({ secret }) => h("th", { scope: "col", class: "turned" }, h("bdi", { title: secret }, secret))),
    h("th", { scope: "col" }, h("span", { class: "unseen" }, t("members.remove"))),
  );
  const byName = items.toSorted((one, other) => one.name.localeCompare(other.name, locale(), { numeric: true }));
  const legend = Object.entries(MARKS).map(([letter, [, meaning]]) =>
    h("span", {}, h("span", { "aria-hidden": "true" }, mark(letter)), " ", meaning),
  );
  const notBegun = byName.filter(({ marks }) => marks === "").map(({ name }) => h("bdi", {}, name));
  return [
    notBegun.length > 0 &&
      h("p", { class: "not-begun" }, t("grid.not-begun", { count: notBegun.length, names: listOf(notBegun) })),
    h(
      "div",
      { class: "grid", role: "region", "aria-label": t("grid.label"), tabindex: 0 },
      h("table", {}, h("thead", {}, head), h("tbody", {}, byName.map(row))),
    ),
    h("small", { class: "grid-key" }, legend),
    (nextCursor !== null || rounds.length > ROUNDS_SHOWN) &&
      h("small", {}, t("grid.cut", { players: items.length, rounds: columns.length })),
  ];
}

/** @param {string} letter */
function mark(letter) {
  const known = MARKS[letter];
  return known && h("span", { class: `mark mark-${letter}`, role: "img", "aria-label": known[1] }, known[0]);
}
