import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { localDate, t } from "../core/text.js";
import { fill, h, link, linkTo } from "../ui/dom.js";

const MINUTE_MS = 60_000;

/**
 * The service keeps a streak while the next day is today anywhere on Earth. The page offers only the puzzle of the
 * player's own date, so here the streak is over once their yesterday has passed unwon.
 * @param {Kind} kind @param {Records} records
 */
export async function dailyStreak(kind, records) {
  const streak = records[kind.name]?.dailyStreak ?? 0;
  if (streak === 0 || records.name !== currentPlayer()?.name) return streak;
  /** @type {{items: Game[], nextCursor: string | null}} */
  const { items, nextCursor } = await get(`/${kind.name}?status=won&limit=100`);
  const kept = items.some(({ daily }) => daily !== null && daily >= localDate(-1));
  // Yesterday's puzzle could be begun from the day before. With more wins since then than one page, it may be further on.
  const mayBeFurther = nextCursor !== null && items.every(({ createdAt }) => createdAt >= localDate(-2));
  return kept || mayBeFurther ? streak : 0;
}

/** What follows a finished daily puzzle: the streak, and the next puzzle. @param {Kind} kind @param {Game} game @param {AbortSignal} signal */
export function afterTheDaily(kind, { daily, player }, signal) {
  const streak = h("p", {}, player === null && !currentPlayer() && t("daily.sign-up", { link: linkTo("/me") }));
  if (player !== null) {
    get("/players/me")
      .then((records) => dailyStreak(kind, records))
      .then((days) => fill(streak, t("daily.streak", { days, b: (inside) => h("b", {}, inside) })))
      .catch(() => fill(streak, link("/me", t("daily.see-streak"))));
  }
  const next = h("p");
  const update = () =>
    fill(next, daily !== null && daily < localDate() ? link(`/${kind.name}/daily`, t("daily.play")) : countdown());
  update();
  const clock = setInterval(update, MINUTE_MS);
  signal.addEventListener("abort", () => clearInterval(clock));
  return h("div", { class: "streak" }, streak, next);
}

function countdown() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / MINUTE_MS);
  return t("daily.next", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
}
