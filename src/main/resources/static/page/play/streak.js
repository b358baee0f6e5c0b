import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { localDate, t } from "../core/text.js";
import { fill, h, link, linkTo } from "../ui/dom.js";

const MINUTE_MS = 60_000;

/** The player's date goes along, since a daily streak is over once their own yesterday has passed unwon. @returns {Promise<Records>} */
export function ownRecords() {
  return get(`/players/me?today=${localDate()}`);
}

/** What follows a finished daily puzzle: the streak, and the next puzzle. @param {Kind} kind @param {Game} game @param {AbortSignal} signal */
export function afterTheDaily(kind, { daily, player }, signal) {
  const streak = h("p", {}, player === null && !currentPlayer() && t("daily.sign-up", { link: linkTo("/me") }));
  if (player !== null) {
    ownRecords()
      .then((records) => records[kind.name]?.dailyStreak ?? 0)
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
