import { plural } from "../core/text.js";
import { button } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { h, link } from "../ui/dom.js";
import { review } from "./review.js";
import { startGame, startRound } from "./start.js";

/** The win or loss, the secret, and what to do next. @param {Kind} kind @param {Game} game @param {Challenge | null} challenge */
export function ending(kind, game, challenge) {
  const ask = button("Review my game", async () => {
    const verdict = await review(kind, game.id);
    card.after(verdict);
    ask.remove();
    verdict.focus();
  });
  const card = h(
    "section",
    { class: `card ending ${game.status}`, tabindex: -1, "aria-labelledby": "outcome", "aria-describedby": "secret" },
    h("h2", { id: "outcome" }, game.status === "won" ? "You won!" : "You lost"),
    h("div", { id: "secret" }, secretOf(game)),
    game.points > 0 && h("p", { class: "points" }, `+${plural(game.points, "point")}`),
    game.share !== null && copyable("Copy your result", game.share),
    h("div", { class: "actions" }, onwards(kind, game, challenge), ask),
  );
  return card;
}

/** @param {Game} game */
function secretOf(game) {
  if ("code" in game) {
    const effort = `You cracked it in ${plural(game.guesses.length, "guess", "guesses")}.`;
    return [h("p", {}, "The code was ", h("strong", {}, game.code), "."), game.status === "won" && h("p", {}, effort)];
  }
  return [
    h("p", {}, "The answer was ", h("strong", {}, h("bdi", { lang: game.language }, game.word)), "."),
    game.definition !== null && h("p", { class: "definition" }, game.definition),
  ];
}

/** @param {Kind} kind @param {Game} game @param {Challenge | null} challenge */
function onwards(kind, game, challenge) {
  if (!challenge) {
    return [button("Play again", () => startGame(kind), "button primary"), link(`/${kind}`, "Options", "button")];
  }
  const standings = `/${kind}/challenges/${challenge.id}`;
  if (game.round === challenge.rounds) return link(standings, "See the standings", "button primary");
  return [
    button("Next round", () => startRound(kind, challenge.id), "button primary"),
    link(standings, "Standings", "button"),
  ];
}
