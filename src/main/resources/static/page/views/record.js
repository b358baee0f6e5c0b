import { get } from "../core/api.js";
import { plural } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { dailyStreak } from "../play/streak.js";
import { h } from "../ui/dom.js";
import { bar, table } from "../ui/table.js";

const FEWEST_CHART_ROWS = 6;

/** @param {Visit} visit @returns {Promise<View>} */
export async function playerView({ id }) {
  /** @type {Records} */
  const records = await get(`/players/${id}`);
  const heading = h("header", {}, h("p", { class: "eyebrow" }, "Record"), h("h1", { dir: "auto" }, records.name));
  return { title: records.name, content: [heading, await recordCards(records)] };
}

/** @param {Records} records */
export async function recordCards(records) {
  return h("div", { class: "columns" }, await Promise.all(KINDS.map((kind) => recordCard(kind, records))));
}

/** @param {Kind} kind @param {Records} records */
async function recordCard(kind, records) {
  const record = records[kind.name];
  if (!record) return null;
  const figures = Object.entries({
    Won: record.won,
    Lost: record.lost,
    Points: record.points,
    Streak: record.currentStreak,
    "Best streak": record.bestStreak,
    "Daily streak": await dailyStreak(kind, records),
  }).map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value.toLocaleString("en"))));
  return h(
    "section",
    { class: "card record" },
    h("h2", {}, kind.title),
    h("dl", { class: "figures" }, figures),
    record.unfinished > 0 && h("small", {}, `Not counted yet: ${plural(record.unfinished, "unfinished game")}.`),
    record.won ? chart(kind, record.distribution) : h("p", {}, "The first win starts a chart here."),
  );
}

/** @param {Kind} kind @param {Record<number, number>} distribution */
function chart({ cost: { title, least } }, distribution) {
  const length = Math.max(FEWEST_CHART_ROWS, ...Object.keys(distribution).map((cost) => Number(cost) - least + 1));
  const costs = Array.from({ length }, (_, row) => least + row);
  const most = Math.max(...Object.values(distribution));
  const rows = costs.map((cost) => ({ cells: [cost, bar(distribution[cost] ?? 0, most)] }));
  return table(`Wins by ${title.toLowerCase()}`, [title, "Wins"], rows);
}
