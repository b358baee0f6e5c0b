import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { number, t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { ownRecords } from "../play/streak.js";
import { h } from "../ui/dom.js";
import { bar, table } from "../ui/table.js";

const FEWEST_CHART_ROWS = 6;

/** @param {Visit} visit @returns {Promise<View>} */
export async function playerView({ id }) {
  const player = currentPlayer();
  const own = player && !player.group && id === encodeURIComponent(player.name);
  /** @type {Records} */
  const records = await (own ? ownRecords() : get(`/players/${id}`));
  const heading = h(
    "header",
    {},
    h("p", { class: "eyebrow" }, t("record.title")),
    h("h1", { dir: "auto" }, records.name),
  );
  return { title: records.name, content: [heading, recordCards(records)] };
}

/** @param {Records} records */
export function recordCards(records) {
  return h(
    "div",
    { class: "columns" },
    KINDS.map((kind) => recordCard(kind, records)),
  );
}

/** @param {Kind} kind @param {Records} records */
function recordCard(kind, records) {
  const record = records[kind.name];
  if (!record) return null;
  const figures = [
    figure(t("record.won"), record.won),
    figure(t("record.lost"), record.lost),
    figure(t("record.points"), record.points),
    figure(t("record.streak"), record.currentStreak),
    figure(t("record.best-streak"), record.bestStreak),
    figure(t("record.daily-streak"), record.dailyStreak),
  ];
  return h(
    "section",
    { class: "card record" },
    h("h2", {}, kind.title),
    h("dl", { class: "figures" }, figures),
    record.unfinished > 0 && h("small", {}, t("record.unfinished", { count: record.unfinished })),
    record.won ? chart(kind, record.distribution) : h("p", {}, t("record.no-chart")),
  );
}

/** @param {Wording} term @param {number} value */
function figure(term, value) {
  return h("div", {}, h("dt", {}, term), h("dd", {}, number(value)));
}

/** @param {Kind} kind @param {Record<number, number>} distribution */
function chart({ name, cost: { title, least } }, distribution) {
  const length = Math.max(FEWEST_CHART_ROWS, ...Object.keys(distribution).map((cost) => Number(cost) - least + 1));
  const costs = Array.from({ length }, (_, row) => least + row);
  const most = Math.max(...Object.values(distribution));
  const rows = costs.map((cost) => ({ cells: [cost, bar(distribution[cost] ?? 0, most)] }));
  return table(t("record.chart", { kind: name }), [title, t("record.wins")], rows);
}
