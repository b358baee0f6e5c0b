import { create, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { refresh } from "../core/router.js";
import { setPlayer } from "../core/session.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";

export function nameField() {
  const input = h("input", { name: "name", required: true, ...VERBATIM });
  return field("Your name", input, "2 to 32 letters, digits, _ or -. Others will see it.");
}

/** Makes a new player, who takes the place of whoever is signed in. @param {Options[string]} name */
export async function signUp(name) {
  setPlayer(await create("/players", { name: String(name).trim() }, { token: null }));
}

/** Signs in with a token, and stays at the same address. */
export function signInForm() {
  const input = h("input", { name: "token", type: "password", required: true, ...VERBATIM });
  return form(
    "Sign in",
    ({ token }) => signIn(String(token).trim()).then(() => refresh()),
    field("Your token", input, "Where you are signed in, open your name at the top of the page."),
  );
}

/** @param {string} token */
async function signIn(token) {
  const unknown = new Error("No player has that token. Copy the whole of it, and try again.");
  // fetch would refuse to put anything else in a header, and the service a longer one.
  if (!/^[!-~]{1,255}$/.test(token)) throw unknown;
  /** @type {Records} */
  const { name } = await request("GET", "/players/me", { token }).catch((error) => {
    throw refusedAs(error, "unauthorized") ? unknown : error;
  });
  setPlayer({ name, token });
}
