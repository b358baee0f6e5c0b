import { get, request } from "../core/api.js";
import { guestOf } from "../core/guests.js";
import { refusedAs } from "../core/http.js";
import { currentPlayer } from "../core/session.js";

const ROWS = 200;

/** @param {Kind} kind @param {string} id */
export function standingsPath({ name }, id, rows = ROWS) {
  return `/${name}/challenges/${id}?limit=${rows}`;
}

/**
 * The challenge as whoever plays it here sees it. It is `yours` also for a host who plays it as a guest.
 * @param {Kind} kind @param {string} id @returns {Promise<Challenge>}
 */
export async function fetchChallenge(kind, id) {
  const challenge = await get(standingsPath(kind, id));
  if (!guestOf(id) || !currentPlayer()) return challenge;
  const hosted = await asHost(kind, id)("GET", "?limit=1").catch((error) => {
    if (!refusedAs(error, "unauthorized")) throw error;
  });
  return { ...challenge, yours: hosted?.yours === true, removed: hosted?.removed };
}

/**
 * Makes requests under a challenge's path with the account's token, though a guest may be playing it here.
 * @param {Kind} kind @param {string} id
 * @returns {(method: string, rest?: string, extras?: import("../core/http.js").Extras) => Promise<any>}
 */
export function asHost({ name }, id) {
  return (method, rest = "", extras = {}) =>
    request(method, `/${name}/challenges/${id}${rest}`, {
      ...extras,
      token: guestOf(id) ? currentPlayer()?.token : undefined,
    });
}

/** Names may repeat, so it goes by the player. @param {Standing} row @param {Challenge} challenge */
export function isYou({ handle }, { you }) {
  return you !== null && handle === you.handle;
}
