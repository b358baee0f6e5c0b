import { currentPlayer } from "../core/session.js";
import { plural } from "../core/text.js";
import { startRound } from "../play/start.js";
import { button } from "../ui/controls.js";
import { fill, h, link } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { nameField, signInForm, signUp } from "./joining.js";
import { keepChallenge } from "./my-challenges.js";

/** The way into a challenge. It says who is playing, since a computer may be shared. @param {Kind} kind @param {Challenge} challenge */
export function seat(kind, challenge) {
  const { id, rounds, you } = challenge;
  const card = h("section", { class: "card seat" });
  const player = currentPlayer();

  function play() {
    keepChallenge(kind, challenge);
    return startRound(kind, id);
  }

  /** @param {Player} player */
  function showPlayer({ name }) {
    const done = you?.finished === rounds;
    fill(
      card,
      h("h2", {}, done ? "All done" : "Take a seat"),
      h("p", {}, "You are playing as ", h("strong", {}, h("bdi", {}, name)), "."),
      done
        ? h("p", {}, `You won ${you.won} of ${plural(rounds, "round")}. `, link("/", "Back to the parlour"))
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
      if (currentPlayer() === player) await signUp(name);
      await play();
    };
    fill(
      card,
      h("h2", {}, "Take a seat"),
      player && farewell(player),
      form("Join and play", join, nameField()),
      h("details", {}, h("summary", {}, "Have a name already?"), signInForm()),
      player && button(["Stay as ", h("bdi", {}, player.name)], () => showPlayer(player), "link"),
    );
  }

  if (player) showPlayer(player);
  else showEntrance();
  return card;
}

/** @param {Player} player */
function farewell({ name }) {
  const copy = link("/me", "copy the token");
  return h("p", {}, "This signs out ", h("bdi", {}, name), ", who must ", copy, " first to get back in later.");
}
