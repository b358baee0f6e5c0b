import { currentPlayer } from "../core/session.js";
import { plural } from "../core/text.js";
import { startRound } from "../play/start.js";
import { button } from "../ui/controls.js";
import { fill, h, link } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { groupEntrance } from "../views/group-entrance.js";
import { mayLeave, nameField, signInForm, signUp, wayBack } from "../views/joining.js";

/** The way into a challenge. It says who is playing, since a computer may be shared. @param {Kind} kind @param {Challenge} challenge */
export function seat(kind, challenge) {
  const { id, rounds, you, group, closed } = challenge;
  const card = h("section", { class: "card seat" });
  const player = currentPlayer();
  const play = () => startRound(kind, id);
  // A group's host sees its challenge but does not play it.
  if (group && challenge.yours && !player?.group) return null;

  /** @param {Player} player */
  function showPlayer({ name }) {
    const done = you?.finished === rounds;
    const score = `You won ${you?.won ?? 0} of ${plural(rounds, "round")}. `;
    fill(
      card,
      h("h2", {}, done ? "All done" : closed ? "This challenge has closed" : "Take a seat"),
      h("p", {}, "You are playing as ", h("strong", {}, h("bdi", {}, name)), "."),
      done || closed
        ? h("p", {}, you && score, link("/", "Back to the parlour"))
        : button(`Play round ${(you?.finished ?? 0) + 1}`, play, "button primary"),
      button(["Not ", h("bdi", {}, name), "? Change player"], () => {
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
      h("h2", {}, closed ? "This challenge has closed" : "Take a seat"),
      player && h("p", {}, "This signs out ", h("bdi", {}, player.name), ". ", wayBack(player)),
      group
        ? groupEntrance(group)
        : [
            !closed && form("Join and play", join, nameField()),
            h("details", {}, h("summary", {}, "Have a name already?"), signInForm()),
          ],
      player && button(["Stay as ", h("bdi", {}, player.name)], () => showPlayer(player), "link"),
    );
  }

  if (player) showPlayer(player);
  else showEntrance();
  return card;
}
