import { get, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { reasonOf } from "../core/refusals.js";
import { capitalised, longDate } from "../core/text.js";
import { ending } from "../play/ending.js";
import { moveQueue } from "../play/moves.js";
import { keepPlace } from "../play/unfinished.js";
import { button, closeDialogs, confirmed } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { settle } from "../ui/stray.js";

/** @param {Visit} visit @returns {Promise<View>} */
export async function gameView({ kind, id, signal }) {
  const path = `/${kind.name}/${id}`;
  /** @type {Game} */
  let game = await get(path).catch((error) => {
    if (refusedAs(error, "not-found")) keepPlace(kind, id, null);
    throw error;
  });
  /** @type {Challenge | null} */
  const challenge = game.challenge ? await get(`/${kind.name}/challenges/${game.challenge}?limit=1`) : null;
  signal.throwIfAborted();
  const over = new AbortController();
  const status = h("p", { class: "status", role: "status" });
  const occasion = h("p", { class: "eyebrow" });
  const panel = h("div", { class: "panel stack" });
  const { play, flush } = moveQueue(
    path,
    { answered, refused: (error) => say(reasonOf(error)), changed: (waiting) => board.show(game, waiting) },
    signal,
  );
  const board = kind.board(game, { play, say, signal: AbortSignal.any([signal, over.signal]) });

  /** @param {string} message */
  function say(message) {
    status.textContent = message;
  }

  /** @param {Game} next */
  function answered(next) {
    game = next;
    fill(occasion, occasionOf(game, challenge));
    keepPlace(kind, id, game);
    if (game.status === "playing") {
      fill(status, board.describe(game));
    } else {
      const card = ending(kind, game, challenge, signal);
      over.abort();
      closeDialogs();
      settle();
      fill(panel, card);
      card.focus();
    }
  }

  async function advise() {
    // The advice must be for the board with the moves that are still on their way.
    await flush();
    if (over.signal.aborted) return;
    const warning = "The coach will name the best guess, and this game will earn no points.";
    if (game.ranked && !(await confirmed("Ask the coach?", warning, "Ask"))) return;
    const asked = game;
    /** @type {Advice} */
    const advice = await request("POST", `${path}/advice`);
    const stillApplies = game === asked;
    game.ranked = false;
    fill(occasion, occasionOf(game, challenge));
    if (stillApplies) {
      say(advice.message);
      board.suggest(advice.suggestion);
    }
  }

  async function giveUp() {
    const warning = `You will see the ${kind.secret}, and it counts as a loss.`;
    if (await confirmed("Give up?", warning, "Yes, give up")) play({ action: "give-up" });
  }

  const coach = !challenge && kind.coached(game) && button("Ask the coach", advise);
  fill(panel, status, board.input, h("div", { class: "actions tools" }, board.tools, coach, button("Give up", giveUp)));
  answered(game);
  board.show(game, []);
  settle();
  const title = challenge?.title ?? kind.title;
  const heading = h("header", {}, h("h1", { dir: "auto" }, title), occasion, guestNote(game));
  const content = h("div", { class: `game ${kind.name}-game` }, heading, board.stage, panel);
  return { title, content, personal: true, holdsInput: true };
}

/** @param {Game} game @param {Challenge | null} challenge */
function occasionOf(game, challenge) {
  if (challenge) return [h("bdi", { class: "player" }, game.player), ` · Round ${game.round} of ${challenge.rounds}`];
  if (game.daily) return `Daily · ${longDate(game.daily)}`;
  return capitalised(game.difficulty) + (game.ranked ? " · ranked" : "");
}

/** Signing up does not adopt a game, so say that to whoever may expect it to. @param {Game} game */
function guestNote({ player }) {
  return player === null && h("small", { class: "guest-note" }, "A guest game: it will not count in any record.");
}
