import { forgetAllBut, recall, remember } from "./store.js";

/**
 * @typedef {object} PlayerChange
 * @property {boolean} left whether the one who was signed in has gone
 * @property {boolean} elsewhere whether another tab made the change
 * @property {Error} [notice] why, when it was not asked for
 */

/** Whom this tab shows and acts as. It changes only together with what is on the screen. */
let player = recall("player");

/** @type {Set<(change: PlayerChange) => void>} */
const listeners = new Set();

export function currentPlayer() {
  return player;
}

/** @param {Player | null} next @param {Error} [notice] */
export function setPlayer(next, notice) {
  // On a shared computer, the next person must find nothing of the last one's.
  if (isLeaving(next)) forgetAllBut("theme", "language", "player");
  remember("player", next);
  become(next, { elsewhere: false, notice });
}

/** Takes over a change that another tab has made. */
export function followOtherTabs() {
  const stored = recall("player");
  if (JSON.stringify(stored) !== JSON.stringify(player)) become(stored, { elsewhere: true });
}

/** @param {(change: PlayerChange) => void} listener @param {AbortSignal} [signal] ends the listening */
export function onPlayerChange(listener, signal) {
  listeners.add(listener);
  signal?.addEventListener("abort", () => listeners.delete(listener));
}

/**
 * Whether this is who is signed in, perhaps under a new name or with a new token. Members can share a name.
 * @param {Player | null} other
 */
export function isCurrent(other) {
  if (!player || !other) return false;
  return player.token === other.token || (player.name === other.name && !player.group && !other.group);
}

/** @param {Player | null} next */
function isLeaving(next) {
  return player !== null && !isCurrent(next);
}

/** @param {Player | null} next @param {Omit<PlayerChange, "left">} how */
function become(next, how) {
  const change = { left: isLeaving(next), ...how };
  player = next;
  for (const listener of [...listeners]) listener(change);
}

addEventListener("storage", followOtherTabs);
// A page that the Back button brings out of the browser's cache has heard no storage events meanwhile.
addEventListener("pageshow", followOtherTabs);
