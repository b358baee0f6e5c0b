import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { KINDS } from "../games/kinds.js";
import { h, link } from "../ui/dom.js";
import { table } from "../ui/table.js";
import { tabs } from "../ui/tabs.js";

const PERIODS = { day: "Today", week: "This week", all: "All time" };

/** @param {Visit} visit @returns {Promise<View>} */
export async function leaderboardView({ kind, id }) {
  const period = Object.hasOwn(PERIODS, id) ? id : "all";
  const me = currentPlayer()?.name;
  const path = `/leaderboards/${kind.name}?period=${period}`;
  /** @type {[Leaderboard, Leaderboard | null]} */
  const [top, around] = await Promise.all([
    get(`${path}&limit=20`),
    me ? get(`${path}&limit=5&around=${encodeURIComponent(me)}`) : null,
  ]);
  /** @param {string} caption @param {Leaderboard} board */
  const ranking = (caption, { items }) =>
    table(
      caption,
      ["Rank", "Name", "Won", "Points"],
      items.map(({ rank, name, won, points }) => ({
        style: name === me && "you",
        cells: [
          rank,
          [link(`/players/${encodeURIComponent(name)}`, h("bdi", {}, name)), name === me && " (you)"],
          won,
          points,
        ],
      })),
    );
  /** @param {Leaderboard} board */
  const hasMe = ({ items }) => items.some(({ name }) => name === me);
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
  return {
    title: "Leaders",
    content: h(
      "div",
      { class: "narrow stack" },
      h("h1", {}, "Leaders"),
      h("div", { class: "actions spread" }, tabs("Game", games), tabs("Period", periods)),
      h(
        "section",
        { class: "card ranking" },
        top.items.length ? ranking("The leaders", top) : h("p", {}, "No ranked wins yet. The top spot is free."),
        around && hasMe(around) && !hasMe(top) && [h("h2", {}, "Around you"), ranking("Around you", around)],
      ),
      h(
        "small",
        {},
        "Signed-up players earn points for wins without the coach; harder and cleaner wins earn more. ",
        "Daily puzzles and challenges earn none. Days and weeks turn at midnight UTC.",
      ),
    ),
  };
}
