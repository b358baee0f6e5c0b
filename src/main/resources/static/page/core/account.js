import { get, request } from "./api.js";
import { isTemporary, refusedAs } from "./http.js";
import { currentPlayer, followOtherTabs, isCurrent, setPlayer } from "./session.js";

/** The current player as the service knows them now: a host or another device may have changed them. */
export async function freshPlayer() {
  await freshAccount();
  return currentPlayer();
}

/** The same, with all that the service tells of their account. */
export async function freshAccount() {
  const asked = currentPlayer();
  if (!asked) return null;
  /** @type {Account} */
  const account = await get("/players/me/account");
  const { name, group, canSignIn } = account;
  followOtherTabs();
  const player = currentPlayer();
  const differs = player && (player.name !== name || player.group !== group || player.canSignIn !== canSignIn);
  if (differs && isCurrent(asked)) setPlayer({ name, token: player.token, group, canSignIn });
  return isCurrent(asked) ? account : null;
}

/** Puts another player, or nobody, in the place of whoever is signed in. @param {Player | null} next */
export async function changePlayer(next) {
  const last = currentPlayer();
  setPlayer(next);
  // Without a password or pin, the token stays alive: a copy of it is the only way back in.
  if (last?.canSignIn && last.token !== next?.token) await endToken(last.token);
}

/** A shared computer forgets its token even when the service cannot be told. @param {string} token */
export async function endToken(token) {
  await request("DELETE", "/tokens/current", { token }).catch((error) => {
    if (!isTemporary(error) && !refusedAs(error, "unauthorized") && !refusedAs(error, "last-way-in")) throw error;
  });
}
