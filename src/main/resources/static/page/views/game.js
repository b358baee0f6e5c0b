import { get, post, refusedAs } from "../core/api.js";
import { WORDING } from "../core/kinds.js";
import { recall, remember } from "../core/store.js";
import { capitalised, longDate } from "../core/text.js";
import { ending } from "../play/ending.js";
import { hangmanBoard } from "../play/hangman.js";
import { mastermindBoard } from "../play/mastermind.js";
import { moveSender } from "../play/moves.js";
import { button, confirmed } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { reasonOf } from "../ui/trouble.js";

/** @param {Visit} visit @returns {Promise<View>} */
export async function gameView({ kind, id, signal }) {
  const path = `/${kind}/${id}`;
  /** @type {Game} */
  let game = await get(path).catch((error) => {
    if (refusedAs(error, "not-found")) keepPlace(kind, id, false);
    throw error;
  });
  /** @type {Challenge | null} */
  const challenge = game.challenge ? await get(`/${kind}/challenges/${game.challenge}?limit=1`) : null;
  const over = new AbortController();
  const status = h("p", { class: "status", role: "status" });
  const occasion = h("p", { class: "eyebrow" });
  const panel = h("div", { class: "panel stack" });
  const play = moveSender(
    path,
    { answered, refused: (error) => say(reasonOf(error)), changed: (waiting) => board.show(game, waiting) },
    signal,
  );
  const controls = { play, say, signal: AbortSignal.any([signal, over.signal]) };
  /** @type {Board<Game>} */
  const board = "code" in game ? mastermindBoard(game, controls) : hangmanBoard(game, controls);

  /** @param {string} message */
  function say(message) {
    status.textContent = message;
  }

  /** @param {Game} next */
  function answered(next) {
    game = next;
    occasion.textContent = occasionOf(game, challenge);
    keepPlace(kind, id, game.status === "playing");
    if (game.status === "playing") {
      fill(status, board.describe(game));
    } else {
      const card = ending(kind, game, challenge);
      over.abort();
      fill(panel, card);
      card.focus();
    }
  }

  async function advise() {
    const warning = "The coach will name the best guess, and this game will earn no points.";
    if (game.ranked && !(await confirmed("Ask the coach?", warning, "Ask"))) return;
    const asked = game;
    /** @type {Advice} */
    const advice = await post(`${path}/advice`);
    const stillApplies = game === asked;
    game.ranked = false;
    occasion.textContent = occasionOf(game, challenge);
    if (stillApplies) {
      say(advice.message);
      board.suggest(advice.suggestion);
    }
  }

  async function giveUp() {
    const warning = `You will see the ${WORDING[kind].secret}, and it counts as a loss.`;
    if (await confirmed("Give up?", warning, "Yes, give up")) play({ action: "give-up" });
  }

  const tools = [board.tools, !challenge && button("Ask the coach", advise), button("Give up", giveUp)];
  fill(panel, status, board.input, h("div", { class: "actions tools" }, tools));
  answered(game);
  board.show(game, []);
  const title = challenge?.title ?? WORDING[kind].name;
  const heading = h("header", {}, h("h1", { dir: "auto" }, title), occasion);
  return { title, content: h("div", { class: `game ${kind}-game` }, heading, board.stage, panel) };
}

/** @param {Game} game @param {Challenge | null} challenge */
function occasionOf(game, challenge) {
  if (challenge) return `Round ${game.round} of ${challenge.rounds}`;
  if (game.daily) return `Daily · ${longDate(game.daily)}`;
  return capitalised(game.difficulty) + (game.ranked ? " · ranked" : "");
}

/** Notes the game that the front page offers to carry on with. @param {Kind} kind @param {string} id @param {boolean} open */
function keepPlace(kind, id, open) {
  if (open || recall(`unfinished.${kind}`) === id) remember(`unfinished.${kind}`, open ? id : null);
}
