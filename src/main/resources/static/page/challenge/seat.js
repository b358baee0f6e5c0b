import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { startRound } from "../play/start.js";
import { button } from "../ui/controls.js";
import { fill, h, link } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { groupEntrance } from "../views/group-entrance.js";
import { mayLeave, nameField, signInInstead, signUp, wayBack } from "../views/joining.js";

/** The way into a challenge. It says who is playing, since a computer may be shared. @param {Kind} kind @param {Challenge} challenge */
export function seat(kind, challenge) {
  const { id, rounds, you, group, closed } = challenge;
  const card = h("section", { class: "card seat" });
  const player = currentPlayer();
  const play = () => startRound(kind, id);
  const heading = closed ? t("seat.closed") : t("seat.take");
  // A group's host sees its challenge but does not play it.
  if (group && challenge.yours && !player?.group) return null;

  /** @param {Player} player */
  function showPlayer({ name }) {
    const done = you?.finished === rounds;
    fill(
      card,
      h("h2", {}, done ? t("seat.done") : heading),
      h("p", {}, t("seat.playing-as", { name: h("strong", {}, h("bdi", {}, name)) })),
      done || closed
        ? h("p", {}, you && [t("seat.score", { won: you.won, rounds }), " "], link("/", t("seat.back")))
        : button(t("seat.play", { round: (you?.finished ?? 0) + 1 }), play, "button primary"),
      button(t("joining.change-player", { name: h("bdi", {}, name) }), () => {
        showEntrance();
        card.querySelector("input")?.focus();
      }),
    );
  }

  function showEntrance() {
    /** @param {Options} values */
    const join = async ({ name }) => {
      // After a failure to start the round, the second try must not sign up again.
      if (currentPlayer()?.token === player?.token) {
        if (!(await mayLeave())) return;
        await signUp(name);
      }
      await play();
    };
    fill(
      card,
      h("h2", {}, heading),
      player && h("p", {}, t("joining.signs-out", { name: h("bdi", {}, player.name) }), " ", wayBack(player)),
      group ? groupEntrance(group) : [!closed && form(t("seat.join"), join, nameField()), signInInstead()],
      player && button(t("seat.stay", { name: h("bdi", {}, player.name) }), () => showPlayer(player), "link"),
    );
  }

  if (player) showPlayer(player);
  else showEntrance();
  return card;
}
