import { request } from "../core/api.js";
import { Failure, isTemporary, newKey } from "../core/http.js";
import { recall, remember } from "../core/store.js";
import { clearTrouble, showTrouble } from "../ui/trouble.js";

/**
 * Sends a game's moves in order, however fast they are made. A move that gets no answer keeps its place and its
 * Idempotency-Key, so sending it again never costs a second try.
 * @param {string} path the game's
 * @param {object} listener
 * @param {(game: Game) => void} listener.answered
 * @param {(error: unknown, move: Move) => void} listener.refused
 * @param {(waiting: Move[]) => void} listener.changed
 * @param {AbortSignal} signal
 */
export function moveQueue(path, { answered, refused, changed }, signal) {
  /** @type {(Move & {key: string})[]} */
  const waiting = [];
  /** @type {Promise<void> | null} */
  let sending = null;

  /** @param {Game} game */
  function accept(game) {
    waiting.splice(0, game.status === "playing" ? 1 : waiting.length);
    if (!signal.aborted) answered(game);
  }

  async function sendAll() {
    for (let move = waiting[0]; move; move = waiting[0]) {
      const { action, key, ...body } = move;
      try {
        accept(await request("POST", `${path}/${action}`, { body, key }));
      } catch (error) {
        if (isTemporary(error)) {
          if (!signal.aborted) showTrouble(error, resume);
          throw error;
        }
        if (error instanceof Failure && error.game) {
          accept(error.game);
        } else {
          waiting.shift();
          refused(error, move);
        }
      }
      changed(waiting);
    }
  }

  /** Resolves once every move has its answer, and rejects if one gets none. */
  function flush() {
    clearTrouble(resume);
    sending ??= sendAll().finally(() => {
      sending = null;
    });
    return sending;
  }

  function resume() {
    flush().catch((error) => isTemporary(error) || reportError(error));
  }

  /** @param {Move} move */
  function play(move) {
    // Making a waiting move again is a double click or a retry, not a second move.
    if (!waiting.some(({ action, guess }) => action === move.action && guess === move.guess)) {
      waiting.push({ ...move, key: moveKey() });
      changed(waiting);
    }
    resume();
  }

  /** Resolves once no move is on its way, whatever became of them. */
  function idle() {
    return Promise.allSettled([sending]);
  }

  return { play, flush, idle, waiting };
}

/** On a shared board, the part before the dot tells apart the players who have no account. */
function moveKey() {
  const tag = recall("tag") ?? newKey().slice(0, 8);
  remember("tag", tag);
  return `${tag}.${newKey()}`;
}
