import { freshPlayer } from "../core/account.js";
import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { number, t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { guarded } from "../ui/controls.js";
import { fill, h, link } from "../ui/dom.js";
import { menu } from "../ui/fields.js";
import { table } from "../ui/table.js";
import { tabs } from "../ui/tabs.js";
import { showTrouble } from "../ui/trouble.js";

const PERIODS = {
  day: t("leaders.day"),
  week: t("leaders.week"),
  "last-week": t("leaders.last-week"),
  all: t("leaders.all"),
};
const REFRESH_MS = 10_000;

/** A member sees their group's leaders, since they have no place among the public ones. @param {Visit} visit @returns {Promise<View>} */
export async function leaderboardView({ kind, id }) {
  const period = Object.hasOwn(PERIODS, id) ? id : "all";
  const group = (await freshPlayer())?.group ?? null;
  const games = KINDS.map((other) => ({
    path: `/leaderboards/${other.name}/${period}`,
    label: other.title,
    current: other === kind,
  }));
  const periods = Object.entries(PERIODS).map(([other, label]) => ({
    path: `/leaderboards/${kind.name}/${other}`,
    label,
    current: other === period,
  }));
  const title = group ? t("leaders.group-title") : t("leaders.title");
  return {
    title,
    content: h(
      "div",
      { class: "narrow stack" },
      h("h1", {}, title),
      h("div", { class: "actions spread" }, tabs(t("leaders.game"), games), tabs(t("leaders.period"), periods)),
      h("section", { class: "card ranking" }, await board(kind.name, period, group)),
      h("small", {}, group ? t("leaders.group-how") : t("leaders.how")),
    ),
  };
}

/**
 * It keeps itself up to date, since it may be on a projector through a lesson.
 * @param {Kind} kind the game that it shows first @param {string} group
 */
export async function groupBoard({ name }, group) {
  const rows = h("div", { class: "stack" }, await board(name, "week", group));
  const games = KINDS.map((kind) => ({ value: kind.name, label: kind.title }));
  const periods = Object.entries(PERIODS).map(([value, label]) => ({ value, label }));
  const choices = h(
    "form",
    { class: "pair" },
    menu(t("leaders.game"), "game", games, name),
    menu(t("leaders.period"), "period", periods, "week"),
  );
  const chosen = () => [...new FormData(choices).values()].map(String);
  /** @returns {Promise<void>} */
  const draw = async () => {
    const [game = name, period = "week"] = chosen();
    const next = h("div", {}, await board(game, period, group));
    // The choice may have changed again while these rows were on their way.
    if (chosen().join() !== [game, period].join()) await draw();
    else if (next.textContent !== rows.textContent) fill(rows, [...next.childNodes]);
  };
  choices.addEventListener("change", guarded(choices, draw, showTrouble));
  const refreshing = setInterval(() => {
    if (!rows.isConnected) clearInterval(refreshing);
    // One that fails is made up for by the next.
    else if (!document.hidden) draw().catch(() => {});
  }, REFRESH_MS);
  return h("section", { class: "card ranking" }, h("h2", {}, t("leaders.title")), choices, rows);
}

/** @param {string} game @param {string} period @param {string | null} group */
async function board(game, period, group) {
  const player = currentPlayer();
  const hasPlace = player !== null && (player.group ?? null) === group;
  const path = `/leaderboards/${game}?period=${period}${group ? `&group=${group}` : ""}`;
  /** @type {[Leaderboard, Leaderboard | null]} */
  const [top, around] = await Promise.all([
    get(`${path}&limit=${group ? 50 : 20}`),
    hasPlace ? get(`${path}&limit=5&around=me`) : null,
  ]);
  /** A member has no public record to link to. @param {string} name */
  const named = (name) =>
    group ? h("bdi", {}, name) : link(`/players/${encodeURIComponent(name)}`, h("bdi", {}, name));
  /** @param {Wording} caption @param {Leaderboard} board */
  const ranking = (caption, { items }) =>
    table(
      caption,
      [t("leaders.rank"), t("leaders.name"), t("leaders.won"), t("leaders.points")],
      items.map(({ rank, name, won, points, you }) => ({
        style: you && "you",
        cells: [number(rank), you ? t("leaders.you", { name: named(name) }) : named(name), number(won), number(points)],
      })),
    );
  /** @param {Leaderboard} board */
  const hasMe = ({ items }) => items.some(({ you }) => you);
  return [
    top.items.length ? ranking(t("leaders.caption"), top) : h("p", {}, t("leaders.none")),
    around && hasMe(around) && !hasMe(top) && [h("h2", {}, t("leaders.around")), ranking(t("leaders.around"), around)],
  ];
}
