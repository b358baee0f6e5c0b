import { request } from "../core/api.js";
import { guestOf, setGuest } from "../core/guests.js";
import { refresh } from "../core/router.js";
import { onPlayerChange } from "../core/session.js";
import { t } from "../core/text.js";
import { startRound } from "../play/start.js";
import { button } from "../ui/controls.js";
import { fill, h, link } from "../ui/dom.js";
import { entrance, seatedAt } from "./entrance.js";

/**
 * Who is playing a challenge here, and what they can do just now. The next pupil at a shared computer can take it over.
 * @param {Kind} kind @param {AbortSignal} signal
 */
export function seat(kind, signal) {
  const element = h("section", { class: "card seat" });
  /** @type {Challenge} */
  let challenge;
  let waiting = false;
  let changing = false;
  let drawn = "";

  /** @param {Challenge} latest @param {boolean} [inLobby] */
  function show(latest, inLobby = false) {
    challenge = latest;
    waiting = inLobby;
    const { you, closed, rounds } = challenge;
    const player = seatedAt(challenge);
    // A host who plays a race is asked for a name, as the one that they host under may be made up.
    const asking = changing || !player || (challenge.race && challenge.yours && !you && !challenge.group);
    const done = closed || you?.finished === rounds;
    const shown = asking ? [closed, challenge.open] : [closed, waiting, you?.finished, done && you?.rank];
    // Drawing it again for another player's sake would lose a name that is being typed.
    if (drawn === JSON.stringify([asking, shown])) return;
    drawn = JSON.stringify([asking, shown]);
    fill(element, asking ? newcomer(player) : [standing(player), changePlayer(player)]);
  }

  /** @param {boolean} wanted */
  function change(wanted) {
    changing = wanted;
    show(challenge, waiting);
    element.querySelector("input")?.focus();
  }

  async function enter() {
    const { id, closed } = challenge;
    if (!waiting && !closed) return startRound(kind, id);
    if (!closed && !guestOf(id)) await request("POST", `/${kind.name}/challenges/${id}/players`);
    // A stream belongs to the token that opened it, so a new player needs a new one.
    await refresh();
  }

  function heading() {
    return h("h2", {}, !challenge.closed ? t("seat.take") : challenge.race ? t("race.over") : t("seat.closed"));
  }

  /** @param {Player | null} player */
  function newcomer(player) {
    return [
      heading(),
      entrance(kind, challenge, challenge.race ? t("race.join") : t("seat.join"), enter),
      changing && player && button(t("seat.stay", named(player)), () => change(false), "link"),
    ];
  }

  /** @param {Player} player */
  function changePlayer(player) {
    return button(t("joining.change-player", named(player)), () => change(true), "link");
  }

  /** @param {Player} player @returns {Child} */
  function standing(player) {
    const { id, you, rounds, closed, race } = challenge;
    // A guest is in the standings from the start.
    if (!you && guestOf(id)) return h("p", { role: "alert" }, t("reason.challenge.removed"));
    const done = you?.finished === rounds;
    const play = button(t("seat.play", { round: (you?.finished ?? 0) + 1 }), enter, "button primary");
    if (!race) {
      const score = you && [t("seat.score", { won: you.won, rounds }), " "];
      return [
        done ? h("h2", {}, t("seat.done")) : heading(),
        h("p", {}, t("seat.playing-as", { name: h("strong", {}, named(player).name) })),
        done || closed ? h("p", {}, score, link("/", t("seat.back"))) : play,
      ];
    }
    if (!you) return [heading(), !closed && button(t("race.join-as", named(player)), enter, "button primary")];
    if (!done && !closed) {
      return [h("h2", {}, t("race.in", named(player))), waiting ? h("p", {}, t("race.keep-open")) : play];
    }
    return [
      h("h2", {}, t("race.well-run", named(player))),
      h("p", { class: "own-place", "aria-hidden": "true" }, you.rank),
      h("p", {}, t("race.result", { won: you.won, rounds, rank: you.rank })),
    ];
  }

  // Whoever signs in from here means to take the seat.
  onPlayerChange(({ elsewhere }) => changing && !elsewhere && setGuest(challenge.id, null), signal);
  return { element, show };
}

/** @param {Player} player */
function named({ name }) {
  return { name: h("bdi", {}, name) };
}
