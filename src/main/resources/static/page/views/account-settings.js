import { changePlayer } from "../core/account.js";
import { replaceToken, request } from "../core/api.js";
import { go, refresh } from "../core/router.js";
import { currentPlayer, isCurrent, setPlayer } from "../core/session.js";
import { button, confirmed } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { fill, h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { nameField, passwordField, pinField, wayBack } from "./joining.js";

/** Asks a player who has no password or pin to set one. @param {Player} player */
export function secretCard(player) {
  const why = player.group
    ? "With a pin, you can come back on any computer."
    : "Only this browser knows that this name is yours. With a password, you can sign in anywhere.";
  return h(
    "section",
    { class: "card columns advice" },
    h("div", { class: "stack" }, h("h2", {}, "Keep your name"), h("p", {}, why)),
    secretForm(player, () => refresh()),
  );
}

/** @param {Player} player */
export function settingsCard(player) {
  const { name, group, canSignIn } = player;
  const secret = h("details");
  /** @param {string} outcome @returns {void} */
  const showSecret = (outcome) =>
    fill(
      secret,
      h("summary", {}, `Change my ${group ? "pin" : "password"}`),
      h("p", { role: "status" }, outcome),
      secretForm(player, () => showSecret("It has been changed.")),
    );
  showSecret("");
  /** @param {Options} body */
  const rename = (body) => request("PATCH", "/players/me", { body }).then(() => refresh());
  const signOut = async () => {
    if (!(await asked("Sign out", player, wayBack(player)))) return;
    const ended = changePlayer(null);
    // The next person at this computer is likely to be of the same class.
    if (group) go(`/groups/${group}`);
    await ended;
  };
  const leave = async () => {
    const lost = group ? "games and record" : "games, record, challenges and groups, with all their members,";
    if (!(await asked("Delete", player, `Your name, ${lost} will be gone for good.`))) return;
    await request("DELETE", "/players/me");
    if (isCurrent(player)) setPlayer(null);
  };
  return h(
    "section",
    { class: "card settings" },
    h("h2", {}, "Your account"),
    !group && h("details", {}, h("summary", {}, "Change my name"), form("Rename", rename, nameField(name))),
    canSignIn && secret,
    !group && tokenPanel(player),
    h("div", { class: "actions" }, button("Sign out", signOut), button("Delete me", leave, "button danger")),
  );
}

/** @param {Player} player @param {() => unknown} after */
function secretForm({ name, group, canSignIn }, after) {
  const secret = group ? "pin" : "password";
  /** @param {Options} body */
  const save = (body) => request("PUT", `/players/me/${secret}`, { body }).then(after);
  const fields = group
    ? [canSignIn && pinField("Your pin now", "current"), pinField("New pin", "pin", "4 to 8 digits.")]
    : [
        // A password manager files the password under this.
        h("input", { hidden: true, autocomplete: "username", value: name }),
        canSignIn && passwordField("Your password now", "current", "current"),
        passwordField("New password", "password", "new", "8 characters or more. No e-mail can reset it."),
      ];
  return form(`Save the ${secret}`, save, fields);
}

/** @param {Player} player */
function tokenPanel(player) {
  const shown = h("div", { class: "stack" });
  const panel = h("details", {}, h("summary", {}, "Show my token"), shown);
  /** @param {string} note */
  const show = (note) => fill(shown, h("p", {}, note), copyable("Copy the token", currentPlayer()?.token ?? ""));
  show("A program plays as you with this, and so can anyone who sees it.");
  const replace = async () => {
    const warning = "Your other devices will be signed out, and any copy of the old token will stop working.";
    if (!(await asked("Replace the token of", player, warning))) return;
    await replaceToken();
    show("This is your new token. The old one no longer works.");
    panel.open = true;
  };
  return [panel, button("Replace the token", replace, "link")];
}

/** @param {string} verb @param {Player} player @param {string} warning */
function asked(verb, { name }, warning) {
  return confirmed([`${verb} `, h("bdi", {}, name), "?"], warning, "Yes, do it");
}
