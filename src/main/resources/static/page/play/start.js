import { post, refusedAs } from "../core/api.js";
import { go } from "../core/router.js";
import { recall } from "../core/store.js";

/** Starts a game with the options last chosen for its kind. @param {Kind} kind */
export async function startGame(kind) {
  /** @type {Game} */
  const game = await post(`/${kind}`, recall(`options.${kind}`) ?? {});
  go(`/${kind}/${game.id}`);
}

/** Opens the player's next round, or the standings after the last. @param {Kind} kind @param {string} challenge */
export async function startRound(kind, challenge) {
  const path = `/${kind}/challenges/${challenge}`;
  try {
    /** @type {Game} */
    const game = await post(`${path}/games`);
    go(`/${kind}/${game.id}`);
  } catch (error) {
    if (!refusedAs(error, "challenge-complete")) throw error;
    go(path);
  }
}
