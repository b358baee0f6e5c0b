import { Failure, request } from "../core/api.js";
import { clearTrouble, showTrouble } from "../ui/trouble.js";

/** crypto.randomUUID is missing from a page served over plain HTTP. */
function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Sends a game's moves in order, however fast they are made. A move that gets no answer keeps its place and its
 * Idempotency-Key, so sending it again never costs a second try.
 * @param {string} path the game's
 * @param {object} listener
 * @param {(game: Game) => void} listener.answered
 * @param {(error: unknown) => void} listener.refused
 * @param {(waiting: Move[]) => void} listener.changed
 * @param {AbortSignal} signal
 * @returns {(move: Move) => void}
 */
export function moveSender(path, { answered, refused, changed }, signal) {
  /** @type {(Move & {key: string})[]} */
  const waiting = [];
  let sending = false;

  /** @param {Game} game */
  function accept(game) {
    waiting.splice(0, game.status === "playing" ? 1 : waiting.length);
    answered(game);
  }

  async function sendAll() {
    if (sending) return;
    sending = true;
    clearTrouble(sendAll);
    for (let move = waiting[0]; move; move = waiting[0]) {
      const { action, guess, key } = move;
      try {
        accept(await request("POST", `${path}/${action}`, { body: guess ? { guess } : undefined, key }));
      } catch (error) {
        if (error instanceof Failure && error.temporary) {
          if (!signal.aborted) showTrouble(error, sendAll);
          break;
        }
        if (error instanceof Failure && error.game) {
          accept(error.game);
        } else {
          waiting.shift();
          refused(error);
        }
      }
      changed(waiting);
    }
    sending = false;
  }

  return (move) => {
    // Making a waiting move again is a double click or a retry, not a second move.
    if (!waiting.some(({ action, guess }) => action === move.action && guess === move.guess)) {
      waiting.push({ ...move, key: newKey() });
      changed(waiting);
    }
    sendAll();
  };
}
