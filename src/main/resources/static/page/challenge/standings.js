import { follow } from "../core/events.js";
import { t } from "../core/text.js";
import { fill, h } from "../ui/dom.js";
import { liveLight } from "../ui/live-light.js";
import { table } from "../ui/table.js";
import { fetchChallenge, isYou, standingsPath } from "./requests.js";

const COACH_PAUSE_MS = 3000;

/** @param {Kind} kind @param {Challenge} first @param {() => void} changed @param {AbortSignal} signal */
export function liveStandings(kind, first, changed, signal) {
  const body = h("div", { class: "standings" });
  const light = liveLight();
  const order = first.race ? t("standings.race-order") : t("standings.order", { game: kind.name });
  let latest = first;
  let { coach } = first;
  let shown = "";

  function draw() {
    const { standings: rows, you } = latest;
    const state = JSON.stringify([rows, you, coach]);
    // Redrawing an unchanged table would lose a screen reader's place in it.
    if (state !== shown) fill(body, standings(kind, { ...latest, coach }));
    shown = state;
  }

  /** @param {Challenge} next */
  function event(next) {
    latest = next;
    draw();
    changed();
  }

  /** The stream has no row for the coach, who plays on only while it is asked for. */
  async function awaitCoach() {
    while (coach && coach.finished < first.rounds) {
      await new Promise((later) => setTimeout(later, COACH_PAUSE_MS));
      if (signal.aborted) return;
      coach = (await fetchChallenge(kind, first.id).catch(() => null))?.coach ?? coach;
      draw();
    }
  }

  draw();
  awaitCoach();
  follow(standingsPath(kind, first.id), { ...light, event }, signal);
  return h(
    "section",
    { class: "card ranking" },
    h("div", { class: "actions spread" }, h("h2", {}, t("standings.title")), light.element),
    body,
    h("small", {}, order),
  );
}

/** @param {Kind} kind @param {Challenge} challenge */
function standings(kind, challenge) {
  const { standings, you, coach, rounds } = challenge;
  if (standings.length === 0) return h("p", {}, t("standings.empty"));
  /** @param {Totals} totals */
  const counts = ({ finished, won, cost, hints }) => [
    `${finished}/${rounds}`,
    won,
    cost,
    ...(kind.hints ? [hints] : []),
  ];
  const place = standings.findIndex((row) => isYou(row, challenge));
  const listed = you && place < 0 ? [...standings, you] : standings;
  /** @type {{cells: Child[], style: string | false}[]} */
  const rows = listed.map((row) => {
    const mine = isYou(row, challenge);
    const name = h("bdi", {}, row.name);
    return { style: mine && "you", cells: [row.rank, mine ? t("standings.you", { name }) : name, ...counts(row)] };
  });
  if (coach)
    rows.splice(place < 0 ? rows.length : place + 1, 0, {
      style: "coach",
      cells: ["–", t("standings.coach"), ...counts(coach)],
    });
  const headings = [
    t("standings.rank"),
    t("standings.name"),
    t("standings.done"),
    t("standings.won"),
    t("standings.cost", { game: kind.name }),
    ...(kind.hints ? [t("standings.hints")] : []),
  ];
  const labels = headings.map((heading) => h("span", {}, heading));
  return table(t("standings.title"), labels, rows);
}
