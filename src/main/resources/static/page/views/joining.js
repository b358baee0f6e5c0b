import { changePlayer } from "../core/account.js";
import { create, request } from "../core/api.js";
import { newKey, refusedAs } from "../core/http.js";
import { Refusal } from "../core/refusals.js";
import { refresh } from "../core/router.js";
import { currentPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { keepDailies } from "../play/dailies.js";
import { confirmed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";

/** @param {{value?: string, autocomplete?: string}} [attributes] */
export function nameField(attributes) {
  const input = h("input", { name: "name", required: true, ...VERBATIM, ...attributes });
  return field(t("joining.name"), input, t("joining.name-note"));
}

/** @param {Wording} label @param {string} name @param {"new" | "current"} age @param {Wording} [note] */
export function passwordField(label, name, age, note) {
  const input = h("input", { name, type: "password", required: true, ...VERBATIM, autocomplete: `${age}-password` });
  return showable(field(label, input, note), t("joining.show-password"), (shown) => {
    input.type = shown ? "text" : "password";
  });
}

/** A browser must not offer one pupil's pin to the next. @param {Wording} label @param {string} name @param {Wording} [note] */
export function pinField(label, name, note) {
  const input = h("input", { name, class: "masked", required: true, inputmode: "numeric", maxlength: 8, ...VERBATIM });
  return showable(field(label, input, note), t("joining.show-pin"), (shown) =>
    input.classList.toggle("masked", !shown),
  );
}

/** @param {HTMLElement} secret @param {Wording} label @param {(shown: boolean) => unknown} show */
function showable(secret, label, show) {
  const box = h("input", { type: "checkbox" });
  box.addEventListener("change", () => show(box.checked));
  return h("div", { class: "secret" }, secret, h("label", { class: "check" }, box, label));
}

/**
 * Gives a request the same retry key for as long as its body stays the same. For one that holds or fetches a pin, and
 * whose key must therefore not be stored.
 */
export function retryKeys() {
  let last = { asked: "", key: "" };
  return (/** @type {object} */ body) => {
    const asked = JSON.stringify(body);
    if (asked !== last.asked) last = { asked, key: newKey() };
    return last.key;
  };
}

/** A password manager files the password in the same form under this. @param {{name: string}} player */
export function usernameOf({ name }) {
  return h("input", { hidden: true, autocomplete: "username", value: name });
}

/** What a player signs in with, as the API calls it. @param {Pick<Player, "group">} player */
export function secretOf({ group }) {
  return group ? "pin" : "password";
}

/** Makes a new player, who takes the place of whoever is signed in. @param {Options[string]} name */
export async function signUp(name) {
  await changePlayer(await create("/players", { name: String(name).trim() }, { token: null }));
  await keepDailies();
}

/** What it would mean for this player to be signed out. @param {Player} player */
export function wayBack(player) {
  const secret = secretOf(player);
  return player.canSignIn ? t("joining.way-back", { secret }) : t("joining.no-way-back", { secret });
}

/** @param {Player} player */
export function confirmSignOut(player) {
  return confirmed(t("joining.sign-out", { name: h("bdi", {}, player.name) }), wayBack(player), t("joining.yes"));
}

/** Asks first, if whoever is signed in would lose their only way in. */
export async function mayLeave() {
  const player = currentPlayer();
  return !player || player.canSignIn || confirmSignOut(player);
}

/** Signs in with a password or a token, and stays at the same address. */
export function signInForm() {
  const name = h("input", { name: "username", required: true, ...VERBATIM, autocomplete: "username" });
  const token = h("input", { name: "token", type: "password", required: true, ...VERBATIM });
  const password = passwordField(t("joining.password"), "password", "current");
  return h(
    "div",
    { class: "stack" },
    form(t("joining.sign-in"), withPassword, field(t("joining.name"), name), password),
    h("details", {}, h("summary", {}, t("joining.forgot")), h("p", {}, t("joining.forgot-how"))),
    h(
      "details",
      {},
      h("summary", {}, t("joining.have-token")),
      form(t("joining.use-token"), withToken, field(t("joining.token"), token, t("joining.token-note"))),
    ),
  );
}

/** The same, folded away under a form for newcomers. */
export function signInInstead() {
  return h("details", {}, h("summary", {}, t("joining.have-name")), signInForm());
}

/** @param {Options} values */
async function withPassword({ username, password }) {
  if (!(await mayLeave())) return;
  /** @type {Player} */
  const player = await request("POST", "/tokens", { body: { name: username, password }, token: null }).catch(
    refusedWith(new Refusal(t("joining.wrong-password"), "password")),
  );
  await changePlayer({ ...player, group: null, canSignIn: true });
  await refresh();
}

/** @param {Options} values */
async function withToken(values) {
  const token = String(values.token).trim();
  const unknown = new Refusal(t("joining.wrong-token"), "token");
  // fetch would refuse to put anything else in a header, and the service a longer one.
  if (!/^[!-~]{1,255}$/.test(token)) throw unknown;
  /** @type {Account} */
  const { name, group, canSignIn } = await request("GET", "/players/me/account", { token }).catch(refusedWith(unknown));
  await changePlayer({ name, token, group, canSignIn });
  await refresh();
}

/** @param {Refusal} refusal for a name, password or token that the service does not know */
function refusedWith(refusal) {
  return (/** @type {unknown} */ error) => {
    throw refusedAs(error, "unauthorized") ? refusal : error;
  };
}
