import { forgetGuest, guestOf } from "./guests.js";
import { isTemporary, newKey, refusedAs, send } from "./http.js";
import { Refusal } from "./refusals.js";
import { currentPlayer, followOtherTabs, isCurrent, setPlayer } from "./session.js";
import { recall, remember } from "./store.js";
import { t } from "./text.js";

/** @import { Extras } from "./http.js" */

const NEW_TOKEN = "/players/me/token";
const MOST_UNANSWERED = 10;
const SIGNED_OUT = new Refusal(t("trouble.signed-out"));

/**
 * A request as the guest whom the path concerns or else as the current player, unless the extras give a token.
 * @param {string} method @param {string} path @param {Extras} [extras] @returns {Promise<any>}
 */
export async function request(method, path, extras = {}) {
  const player = currentPlayer();
  const guest = guestOf(path);
  if (extras.token !== undefined) return send(method, path, extras);
  try {
    return await send(method, path, { ...extras, token: tokenFor(path) });
  } catch (error) {
    if (!refusedAs(error, "unauthorized")) throw error;
    if (guest) forgetGuest(guest);
    else if (player) await renew(player, path);
    else throw error;
    return request(method, path, extras);
  }
}

/** @param {string} path */
export function tokenFor(path) {
  return (guestOf(path) ?? currentPlayer())?.token;
}

/** Finds the new token of a player whose old one was refused, or signs them out and throws. @param {Player} player @param {string} path */
async function renew(player, path) {
  followOtherTabs();
  // The token may have been replaced by a request whose answer, with the new token, never came.
  if (currentPlayer()?.token === player.token && path !== NEW_TOKEN && keyAwaiting(NEW_TOKEN)) await replaceToken();
  if (currentPlayer()?.token === player.token) setPlayer(null, SIGNED_OUT);
  if (!isCurrent(player)) throw SIGNED_OUT;
}

/** @param {string} path */
export function get(path) {
  return request("GET", path);
}

/**
 * A POST that makes something. Its Idempotency-Key is stored until the answer comes, so asking again, even after a
 * reload, gives the first one and makes no second. The body is stored too, so it must hold no password or pin.
 * @param {string} path @param {object} [body] @param {Pick<Extras, "token">} [extras]
 */
export async function create(path, body, extras) {
  const asked = path + (JSON.stringify(body) ?? "");
  const key = keyAwaiting(asked) ?? newKey();
  const others = () => (recall("unanswered") ?? []).filter((other) => other.asked !== asked);
  remember("unanswered", [{ asked, key }, ...others()].slice(0, MOST_UNANSWERED));
  try {
    const made = await request("POST", path, { ...extras, body, key });
    remember("unanswered", others());
    return made;
  } catch (error) {
    if (!isTemporary(error)) remember("unanswered", others());
    throw error;
  }
}

export async function replaceToken() {
  const player = currentPlayer();
  /** @type {Player} */
  const renewed = await create(NEW_TOKEN);
  // A slow answer must not sign in again someone who has left meanwhile.
  if (isCurrent(player)) setPlayer({ ...player, ...renewed });
}

/** @param {string} asked a path, and the body if there is one */
function keyAwaiting(asked) {
  return recall("unanswered")?.find((other) => other.asked === asked)?.key;
}
