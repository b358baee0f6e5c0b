import { changePlayer, freshPlayer } from "../core/account.js";
import { request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { currentPlayer, onPlayerChange } from "../core/session.js";
import { t } from "../core/text.js";
import { keepDailies } from "../play/dailies.js";
import { fill, h, linkTo } from "../ui/dom.js";
import { nameField, passwordField, pinField, secretOf, usernameOf } from "./joining.js";

/**
 * The part of a form that says whose the new group, list or challenge will be. A browser may forget its token, so it
 * asks for whatever the author lacks to come back without one.
 * @param {AbortSignal} signal
 */
export function authorFields(signal) {
  const element = h("div", { class: "stack" });
  const update = () => fill(element, fieldsFor(currentPlayer()));
  update();
  onPlayerChange(update, signal);
  return element;
}

/** @param {Player | null} player */
function fieldsFor(player) {
  const password = () => passwordField(t("author.password"), "password", "new", t("author.password-note"));
  if (!player) {
    const signIn = h("small", {}, t("author.sign-in", { link: linkTo("/me") }));
    return [nameField({ autocomplete: "username" }), password(), signIn];
  }
  const pin = () => pinField(t("author.pin"), "pin", t("author.pin-note"));
  return [
    h("small", {}, t("author.as", { name: h("bdi", {}, player.name) })),
    !player.canSignIn && (player.group ? pin() : [usernameOf(player), password()]),
  ];
}

/** Acts on the author's fields of a form, and gives the other values. @param {Options} values */
export async function settleAuthor({ name, password, pin, ...others }) {
  const player = currentPlayer();
  if (!player) {
    await changePlayer({ ...(await signUpWith({ name, password })), group: null, canSignIn: true });
    await keepDailies();
  } else if (!player.canSignIn) {
    await request("PUT", `/players/me/${secretOf(player)}`, { body: { password, pin } });
    await freshPlayer();
  }
  return others;
}

/**
 * A retry key would have to be stored with the password. None is needed: after a lost answer the name is taken, and
 * the same password signs in to it.
 * @param {Options} body @returns {Promise<Player>}
 */
async function signUpWith(body) {
  try {
    return await request("POST", "/players", { body, token: null });
  } catch (refusal) {
    if (!refusedAs(refusal, "name-taken")) throw refusal;
    return request("POST", "/tokens", { body, token: null }).catch((error) => {
      throw refusedAs(error, "unauthorized") ? refusal : error;
    });
  }
}
