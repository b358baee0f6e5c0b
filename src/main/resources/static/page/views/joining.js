import { changePlayer } from "../core/account.js";
import { create, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { refresh } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { confirmed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";

/** @param {string} [value] */
export function nameField(value) {
  const input = h("input", { name: "name", required: true, value, ...VERBATIM });
  return field("Your name", input, "2 to 32 letters, digits, _ or -. Others will see it.");
}

/** @param {string} label @param {string} name @param {"new" | "current"} age @param {string} [note] */
export function passwordField(label, name, age, note) {
  return field(label, h("input", { name, type: "password", required: true, autocomplete: `${age}-password` }), note);
}

/** A browser must not offer one pupil's pin to the next. @param {string} label @param {string} name @param {string} [note] */
export function pinField(label, name, note) {
  const input = h("input", { name, class: "masked", required: true, inputmode: "numeric", maxlength: 8, ...VERBATIM });
  return field(label, input, note);
}

/** Makes a new player, who takes the place of whoever is signed in. @param {Options[string]} name */
export async function signUp(name) {
  await changePlayer(await create("/players", { name: String(name).trim() }, { token: null }));
}

/** What it would mean for this player to be signed out. @param {Player} player */
export function wayBack({ group, canSignIn }) {
  if (canSignIn)
    return group
      ? "Come back with the group’s link, your name and your pin."
      : "Come back with your name and password.";
  return group
    ? "There is no pin for this name, so only the group’s host could let you back in."
    : "There is no password for this name. Without one, or a copy of the token, it is lost for good with all its games.";
}

/** Asks first, if whoever is signed in would lose their only way in. */
export async function mayLeave() {
  const player = currentPlayer();
  if (!player || player.canSignIn) return true;
  return confirmed(["Sign out ", h("bdi", {}, player.name), "?"], wayBack(player), "Yes, do it");
}

/** Signs in with a password or a token, and stays at the same address. */
export function signInForm() {
  const name = h("input", { name: "username", required: true, ...VERBATIM, autocomplete: "username" });
  const token = h("input", { name: "token", type: "password", required: true, ...VERBATIM });
  return h(
    "div",
    { class: "stack" },
    form("Sign in", withPassword, field("Your name", name), passwordField("Your password", "password", "current")),
    h(
      "details",
      {},
      h("summary", {}, "I have a token"),
      form(
        "Use the token",
        withToken,
        field("Your token", token, "Where you are signed in, open your name at the top of the page."),
      ),
    ),
  );
}

/** @param {Options} values */
async function withPassword({ username, password }) {
  if (!(await mayLeave())) return;
  /** @type {Player} */
  const player = await request("POST", "/tokens", { body: { name: username, password }, token: null }).catch(
    refusedWith("The name or the password is wrong. If you are in a class or a club, open its link instead."),
  );
  await changePlayer({ ...player, group: null, canSignIn: true });
  await refresh();
}

/** @param {Options} values */
async function withToken(values) {
  const token = String(values.token).trim();
  const unknown = "No player has that token. Copy the whole of it, and try again.";
  // fetch would refuse to put anything else in a header, and the service a longer one.
  if (!/^[!-~]{1,255}$/.test(token)) throw new Error(unknown);
  /** @type {Account} */
  const { name, group, canSignIn } = await request("GET", "/players/me/account", { token }).catch(refusedWith(unknown));
  await changePlayer({ name, token, group, canSignIn });
  await refresh();
}

/** @param {string} words for a name, password or token that the service does not know */
function refusedWith(words) {
  return (/** @type {unknown} */ error) => {
    throw refusedAs(error, "unauthorized") ? new Error(words) : error;
  };
}
