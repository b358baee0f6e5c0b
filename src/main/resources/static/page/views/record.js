import { get } from "../core/api.js";
import { KINDS, WORDING } from "../core/kinds.js";
import { h } from "../ui/dom.js";
import { bar, table } from "../ui/table.js";

/** @param {Visit} visit @returns {Promise<View>} */
export async function playerView({ id }) {
  /** @type {Records} */
  const records = await get(`/players/${id}`);
  const heading = h("header", {}, h("p", { class: "eyebrow" }, "Record"), h("h1", { dir: "auto" }, records.name));
  return { title: records.name, content: [heading, recordCards(records)] };
}

/** @param {Records} records */
export function recordCards(records) {
  return h(
    "div",
    { class: "columns" },
    KINDS.map((kind) => recordCard(kind, records[kind])),
  );
}

/** @param {Kind} kind @param {GameRecord} record */
function recordCard(kind, record) {
  const figures = Object.entries({
    Won: record.won,
    Lost: record.lost,
    Points: record.points,
    Streak: record.currentStreak,
    "Best streak": record.bestStreak,
    "Daily streak": record.dailyStreak,
  }).map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value.toLocaleString("en"))));
  return h(
    "section",
    { class: "card record" },
    h("h2", {}, WORDING[kind].name),
    h("dl", { class: "figures" }, figures),
    record.won ? chart(kind, record.distribution) : h("p", {}, "The first win starts a chart here."),
  );
}

/** @param {Kind} kind @param {Record<number, number>} distribution */
function chart(kind, distribution) {
  const usual = kind === "hangman" ? [0, 1, 2, 3, 4, 5] : [1, 2, 3, 4, 5, 6];
  const costs = [...new Set([...usual, ...Object.keys(distribution).map(Number)])].sort((a, b) => a - b);
  const most = Math.max(...Object.values(distribution));
  const rows = costs.map((cost) => ({ cells: [cost, bar(distribution[cost] ?? 0, most)] }));
  const { cost } = WORDING[kind];
  return table(`Wins by ${cost.toLowerCase()}`, [cost, "Wins"], rows);
}
