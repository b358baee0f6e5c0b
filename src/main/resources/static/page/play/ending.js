import { get } from "../core/api.js";
import { t } from "../core/text.js";
import { hasNextWord, practiceEnding } from "../lists/practice.js";
import { button } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { h, link } from "../ui/dom.js";
import { served } from "../ui/served.js";
import { review } from "./review.js";
import { playAgain, startRound } from "./start.js";
import { afterTheDaily } from "./streak.js";

/**
 * The win or loss, the secret, and what to do next.
 * @param {Kind} kind @param {Game} game @param {Challenge | null} challenge @param {AbortSignal} signal
 */
export function ending(kind, game, challenge, signal) {
  const ask = button(t("ending.review"), async () => {
    const verdict = await review(kind, game.id);
    card.after(verdict);
    ask.remove();
    verdict.focus();
  });
  const points = t("ending.points", { points: game.points, shared: game.group !== null });
  const grid = served(
    h("span"),
    game,
    () => get(`/${kind.name}/${game.id}`),
    ({ share }) => share,
  );
  const card = outcomeCard(kind, game, game.shared, [
    game.points > 0 && h("p", { class: "points" }, points),
    game.daily !== null && afterTheDaily(kind, game, signal),
    practiceEnding(game),
    game.share !== null && copyable(t("ending.copy"), grid),
    h("div", { class: "actions" }, onwards(kind, game, challenge), kind.coached(game) && ask),
    game.shared && h("small", {}, t("ending.again-together")),
  ]);
  return card;
}

/** @param {Kind} kind @param {Game} game @param {boolean} byOthers whether the reader did not play it alone @param {Child} rest */
export function outcomeCard(kind, game, byOthers, rest) {
  const [won, lost] = byOthers ? [t("ending.solved"), t("ending.not-solved")] : [t("ending.won"), t("ending.lost")];
  const ranOut = game.expiresAt !== null && Date.parse(game.finishedAt ?? "") >= Date.parse(game.expiresAt);
  return h(
    "section",
    { class: `card ending ${game.status}`, tabindex: -1, "aria-labelledby": "outcome", "aria-describedby": "secret" },
    h("h2", { id: "outcome" }, game.status === "won" ? won : ranOut ? t("ending.time-up") : lost),
    h("div", { id: "secret" }, kind.reveal(game)),
    rest,
  );
}

/** @param {Kind} kind @param {Game} game @param {Challenge | null} challenge */
function onwards(kind, game, challenge) {
  if (!challenge) {
    return [
      button(hasNextWord(game) ? t("practice.next") : t("ending.again"), () => playAgain(kind, game), "button primary"),
      link(`/${kind.name}`, t("ending.options"), "button"),
    ];
  }
  const standings = `/${kind.name}/${challenge.race ? "races" : "challenges"}/${challenge.id}`;
  if (game.round === challenge.rounds) return link(standings, t("ending.see-standings"), "button primary");
  return [
    button(t("ending.next-round"), () => startRound(kind, challenge.id), "button primary"),
    link(standings, t("ending.standings"), "button"),
  ];
}
