import { get, request } from "../core/api.js";
import { follow } from "../core/events.js";
import { refusedAs } from "../core/http.js";
import { reasonOf } from "../core/refusals.js";
import { currentPlayer } from "../core/session.js";
import { capitalised, longDate } from "../core/text.js";
import { ending } from "../play/ending.js";
import { moveQueue } from "../play/moves.js";
import { company, watchInvitation } from "../play/together.js";
import { keepPlace } from "../play/unfinished.js";
import { button, closeDialogs, confirmed } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { liveLight } from "../ui/live-light.js";
import { settle } from "../ui/stray.js";

/** @param {Visit} visit @returns {Promise<View>} */
export async function gameView({ kind, id, signal }) {
  const path = `/${kind.name}/${id}`;
  /** @type {Game} */
  let game = await get(path).catch((error) => {
    if (refusedAs(error, "not-found")) keepPlace(kind, id, null);
    throw error;
  });
  const challenge = await challengeOf(kind, game);
  signal.throwIfAborted();
  const over = new AbortController();
  const status = h("p", { class: "status", role: "status" });
  const occasion = h("p", { class: "eyebrow" });
  const panel = h("div", { class: "panel stack" });
  const light = liveLight();
  const others = game.shared ? company(kind, path) : null;
  const onlookers = game.challenge === null && !game.shared ? watchInvitation(path) : null;
  const { play, flush, idle, waiting } = moveQueue(
    path,
    { answered, refused: (error) => say(reasonOf(error)), changed: () => board.show(game, waiting) },
    signal,
  );
  const board = kind.board(game, { play, say, signal: AbortSignal.any([signal, over.signal]) });

  /** @param {string} message */
  function say(message) {
    status.textContent = message;
  }

  /** @param {Game} next */
  function answered(next) {
    // In a shared game, the stream may have brought a later state than this answer's.
    if (over.signal.aborted || next.moveCount < game.moveCount) return;
    game = next;
    fill(occasion, occasionOf(game, challenge), game.status === "playing" && light.element);
    others?.show(game);
    keepPlace(kind, id, game);
    if (game.status === "playing") {
      fill(status, board.describe(game));
    } else {
      const card = ending(kind, game, challenge, signal);
      over.abort();
      onlookers?.remove();
      closeDialogs();
      settle();
      fill(panel, card);
      card.focus();
    }
  }

  /** @param {Game} next */
  async function heard(next) {
    // It may be this player's own move, which would show twice while it waits for its answer.
    await idle();
    if (signal.aborted) return;
    if (next.moveCount > game.moveCount) {
      answered(next);
      board.show(game, waiting);
    } else {
      others?.show(game);
    }
  }

  async function advise() {
    // The advice must be for the board with the moves that are still on their way.
    await flush();
    if (over.signal.aborted) return;
    const warning = "The coach will name the best guess, and this game will earn no points.";
    if ((game.ranked || game.group !== null) && !(await confirmed("Ask the coach?", warning, "Ask"))) return;
    const asked = game;
    /** @type {Advice} */
    const advice = await request("POST", `${path}/advice`);
    const stillApplies = game === asked;
    game.ranked = false;
    fill(occasion, occasionOf(game, challenge), light.element);
    if (stillApplies) {
      say(advice.message);
      board.suggest(advice.suggestion);
    }
  }

  async function giveUp() {
    const warning = `You will see the ${kind.secret}, and it counts as a loss.`;
    if (await confirmed("Give up?", warning, "Yes, give up")) play({ action: "give-up" });
  }

  const coach = game.challenge === null && kind.coached(game) && button("Ask the coach", advise);
  const mayGiveUp = !game.shared || game.player === null || game.player === currentPlayer()?.name;
  const tools = [board.tools, coach, mayGiveUp && button("Give up", giveUp)];
  fill(panel, status, board.input, h("div", { class: "actions tools" }, tools));
  answered(game);
  board.show(game, []);
  settle();
  if (game.shared) follow(path, { ...light, event: heard }, AbortSignal.any([signal, over.signal]));
  const title = challenge?.title ?? kind.title;
  const heading = h("header", {}, h("h1", { dir: "auto" }, title), occasion, guestNote(game));
  const below = others?.element ?? (game.status === "playing" && onlookers);
  const content = h("div", { class: `game ${kind.name}-game` }, heading, board.stage, panel, below);
  return { title, content, personal: true, holdsInput: true };
}

/** A round outlives its challenge. @param {Kind} kind @param {Game} game @returns {Promise<Challenge | null>} */
async function challengeOf(kind, { challenge }) {
  if (challenge === null) return null;
  return get(`/${kind.name}/challenges/${challenge}?limit=1`).catch((error) => {
    if (refusedAs(error, "not-found") || refusedAs(error, "forbidden")) return null;
    throw error;
  });
}

/** @param {Game} game @param {Challenge | null} challenge */
function occasionOf(game, challenge) {
  if (challenge) return [h("bdi", { class: "player" }, game.player), ` · Round ${game.round} of ${challenge.rounds}`];
  if (game.shared) return game.player === null ? "Shared" : ["Shared by ", h("bdi", { class: "player" }, game.player)];
  if (game.daily) return `Daily · ${longDate(game.daily)}`;
  return capitalised(game.difficulty) + (game.ranked ? " · ranked" : "");
}

/** Signing up does not adopt a game, so say that to whoever may expect it to. @param {Game} game */
function guestNote({ player, shared }) {
  return (
    player === null && !shared && h("small", { class: "guest-note" }, "A guest game: it will not count in any record.")
  );
}
