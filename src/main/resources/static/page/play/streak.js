import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { localDate, plural } from "../core/text.js";
import { fill, h, link } from "../ui/dom.js";

const MINUTE_MS = 60_000;

/**
 * The service keeps a streak while the next day is today anywhere on Earth. The page offers only the puzzle of the
 * player's own date, so here the streak is over once their yesterday has passed unwon.
 * @param {Kind} kind @param {Records} records
 */
export function dailyStreak(kind, records) {
  const { dailyStreak = 0, lastDaily = null } = records[kind.name] ?? {};
  const missed = records.name === currentPlayer()?.name && lastDaily !== null && lastDaily < localDate(-1);
  return missed ? 0 : dailyStreak;
}

/** What follows a finished daily puzzle: the streak, and the next puzzle. @param {Kind} kind @param {Game} game @param {AbortSignal} signal */
export function afterTheDaily(kind, { daily, player }, signal) {
  const streak = h("p", {}, player === null && !currentPlayer() && [link("/me", "Sign up"), " to keep a streak."]);
  if (player !== null) {
    get("/players/me").then(
      (records) => fill(streak, "Daily streak: ", h("b", {}, plural(dailyStreak(kind, records), "day"))),
      () => fill(streak, link("/me", "See your streak")),
    );
  }
  const next = h("p");
  const update = () =>
    fill(
      next,
      daily !== null && daily < localDate() ? link(`/${kind.name}/daily`, "Play today’s puzzle") : countdown(),
    );
  update();
  const clock = setInterval(update, MINUTE_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
  return h("div", { class: "streak" }, streak, next);
}

function countdown() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
  return `The next puzzle comes at midnight, in ${Math.floor(minutes / 60)}\u00a0h ${minutes % 60}\u00a0min.`;
}
