import { changePlayer } from "../core/account.js";
import { request } from "../core/api.js";
import { go } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { startRound } from "../play/start.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { mayLeave, nameField, signInInstead, signUp } from "../views/joining.js";
import { entranceOf } from "./lobby.js";

/** What a player can do in a race just now. @param {Kind} kind @param {string} path the challenge's */
export function raceSeat(kind, path) {
  const element = h("section", { class: "card seat" });
  let drawn = "";

  /** @param {Challenge} race @param {boolean} begun */
  function show(race, begun) {
    const state = JSON.stringify([
      race.closed,
      begun,
      race.you?.finished,
      (race.closed || race.you?.seconds) && race.you?.rank,
    ]);
    // Drawing it again for another player's sake would lose a name that is being typed.
    if (state !== drawn) fill(element, contents(race, begun));
    drawn = state;
  }

  /** @param {Challenge} race @param {boolean} begun */
  function contents(race, begun) {
    const { id, you, rounds, closed } = race;
    const player = currentPlayer();
    const join = async () => {
      await request("POST", `${path}/players`);
      // A stream belongs to the token that opened it, so a new player needs a new one.
      go(`/${kind.name}/races/${id}`);
    };
    /** @param {Options} values */
    const signUpAndJoin = async ({ name }) => {
      // After a failure to join, the second try must not sign up again.
      if (!currentPlayer()) await signUp(name);
      await join();
    };
    if (closed && !you) return h("h2", {}, t("race.over"));
    if (!player)
      return [h("h2", {}, t("seat.take")), form(t("race.join"), signUpAndJoin, nameField()), signInInstead()];
    const named = () => ({ name: h("bdi", {}, player.name) });
    const change = button(t("joining.change-player", named()), () => signOut(entranceOf(kind, race)), "link");
    if (!you) return [h("h2", {}, t("seat.take")), button(t("race.join-as", named()), join, "button primary"), change];
    if (closed || you.finished === rounds) {
      const result = t("race.result", { won: you.won, rounds, rank: you.rank });
      return [h("h2", {}, t("race.well-run", named())), h("p", {}, result), change];
    }
    const next = begun
      ? button(t("seat.play", { round: you.finished + 1 }), () => startRound(kind, id), "button primary")
      : h("p", {}, t("race.keep-open"));
    return [h("h2", {}, t("race.in", named())), next, change];
  }

  return { element, show };
}

/** @param {string} entrance where the next player comes in */
async function signOut(entrance) {
  if (!(await mayLeave())) return;
  await changePlayer(null);
  go(entrance);
}
