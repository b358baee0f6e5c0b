import { request } from "../core/api.js";
import { locale, t } from "../core/text.js";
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
 * @param {string} path @param {RoundResult[]} rounds @param {Page<GridRow>} players @param {() => unknown} changed
 */
export function grid(path, rounds, { items, nextCursor }, changed) {
  if (items.length === 0) return h("p", {}, t("standings.empty"));
  const columns = rounds.filter(({ round }) => round <= ROUNDS_SHOWN).sort((one, other) => one.round - other.round);

  /** @param {GridRow} player */
  async function remove({ name, handle }) {
    const question = t("members.remove-question", { name: h("bdi", {}, name) });
    if (!(await confirmedByOwner(question, t("grid.remove-warning"), t("grid.remove-yes")))) return;
    await request("DELETE", `${path}/players/${handle}`);
    await changed();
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
      h("td", {}, cross),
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
  return [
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
