import { changePlayer } from "../core/account.js";
import { replaceToken, request } from "../core/api.js";
import { go, refresh } from "../core/router.js";
import { currentPlayer, isCurrent, setPlayer } from "../core/session.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { copyable } from "../ui/copy.js";
import { fill, h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { askForReset, otherDevices } from "./account-devices.js";
import { confirmedByOwner } from "./account-proof.js";
import { confirmSignOut, nameField, passwordField, pinField, secretOf, usernameOf } from "./joining.js";

/** Asks a player who has no password or pin to set one. Nothing for one who has. @param {Player | null} player */
export function secretCard(player) {
  if (!player || player.canSignIn) return null;
  const why = t("account.keep-why", { secret: secretOf(player) });
  return h(
    "section",
    { class: "card columns advice" },
    h("div", { class: "stack" }, h("h2", {}, t("account.keep")), h("p", {}, why)),
    secretForm(player, () => refresh()),
  );
}

/** @param {Player} player @param {Account} account */
export function settingsCard(player, account) {
  const { group, canSignIn } = player;
  const signOut = async () => {
    if (!(await confirmSignOut(player))) return;
    const ended = changePlayer(null);
    // The next person at this computer is likely to be of the same class.
    if (group) go(`/groups/${group}`);
    await ended;
  };
  const leave = async () => {
    const lost = group ? t("account.delete-member-warning") : t("account.delete-warning");
    if (!(await confirmedByOwner(t("account.delete-question", { name: h("bdi", {}, player.name) }), lost))) return;
    await request("DELETE", "/players/me");
    if (isCurrent(player)) setPlayer(null);
  };
  return h(
    "section",
    { class: "card settings" },
    h("h2", {}, t("account.settings")),
    otherDevices(account),
    !group && namePanel(player),
    canSignIn && secretPanel(player),
    canSignIn && askForReset(account),
    !group && tokenPanel(player),
    h(
      "div",
      { class: "actions" },
      button(t("account.sign-out"), signOut),
      button(t("account.delete"), leave, "button danger"),
    ),
  );
}

/** @param {Player} player */
function namePanel({ name, canSignIn }) {
  /** Under a name that its owner does not know, their password would be of no use. @param {Options} body */
  const rename = async (body) => {
    const question = t("account.rename-question", { name: h("bdi", {}, String(body.name)) });
    if (canSignIn && !(await confirmedByOwner(question, t("account.rename-warning")))) return;
    await request("PATCH", "/players/me", { body });
    await refresh();
  };
  const renamer = form(t("account.rename"), rename, nameField({ value: name }));
  return h("details", {}, h("summary", {}, t("account.change-name")), renamer);
}

/** @param {Player} player */
function secretPanel(player) {
  const panel = h("details");
  /** @param {Child} outcome @returns {void} */
  const show = (outcome) =>
    fill(
      panel,
      h("summary", {}, t("account.change-secret", { secret: secretOf(player) })),
      h("p", { role: "status" }, outcome),
      secretForm(player, () => show(t("account.secret-changed", { secret: secretOf(player) }))),
    );
  show(null);
  return panel;
}

/** @param {Player} player @param {() => unknown} after */
function secretForm(player, after) {
  const secret = secretOf(player);
  /** @param {Options} body */
  const save = (body) => request("PUT", `/players/me/${secret}`, { body }).then(after);
  const fields = player.group
    ? [
        player.canSignIn && pinField(t("account.current-pin"), "current"),
        pinField(t("account.new-pin"), "pin", t("account.pin-note")),
      ]
    : [
        usernameOf(player),
        player.canSignIn && passwordField(t("account.current-password"), "current", "current"),
        passwordField(t("account.new-password"), "password", "new", t("account.password-note")),
      ];
  return form(t("account.save-secret", { secret }), save, fields);
}

/** Where there is a password, the token is not in the page until it has been given. @param {Player} player */
function tokenPanel(player) {
  const name = () => h("bdi", {}, player.name);
  const panel = h("div", { class: "token" });
  /** @param {Wording} note @param {boolean} open */
  const show = (note, open) => {
    const summary = h("summary", {}, t("account.show-token"));
    const token = copyable(t("account.copy-token"), currentPlayer()?.token ?? "");
    fill(panel, h("details", { open }, summary, h("div", { class: "stack" }, h("p", {}, note), token)));
    if (open) summary.focus();
  };
  const reveal = async () => {
    const note = t("account.token-note");
    if (await confirmedByOwner(t("account.token-question", { name: name() }), note)) show(note, true);
  };
  const replace = async () => {
    const question = t("account.replace-question", { name: name() });
    if (!(await confirmedByOwner(question, t("account.replace-warning")))) return;
    await replaceToken();
    show(t("account.token-replaced"), true);
  };
  if (player.canSignIn) fill(panel, button(t("account.show-token"), reveal, "link"));
  else show(t("account.token-note"), false);
  return [panel, button(t("account.replace-token"), replace, "link")];
}
