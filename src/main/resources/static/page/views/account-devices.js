import { moment } from "../challenge/times.js";
import { request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { serviceNow } from "../core/time.js";
import { button, confirmed } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { confirmedByOwner } from "./account-proof.js";
import { passwordField, secretOf, usernameOf } from "./joining.js";

const MOST_LISTED = 5;

/** Nothing while this is the only one. @param {Account} account */
export function otherDevices(account) {
  const all = account.otherDevices;
  if (all.length === 0) return null;
  const newest = all
    .slice(0, MOST_LISTED)
    .map(({ signedInAt }) => h("li", {}, t("devices.since", { time: moment(signedInAt) })));
  return h(
    "div",
    { class: "devices" },
    h("p", {}, t("devices.count", { count: all.length })),
    h("ul", {}, newest),
    signOutOthers(account, "link"),
  );
}

/** For a player who is signed in and has forgotten their password. @param {Account} account */
export function askForReset({ group, passwordResetAt }) {
  const ask = async () => {
    if (!(await confirmed(t("reset.question"), t("reset.how"), t("reset.yes")))) return;
    await request("POST", "/players/me/password-reset");
    await refresh();
  };
  if (group) return h("small", {}, t("group.forgot-pin", { strong: (words) => h("strong", {}, words) }));
  return !passwordResetAt && button(t("joining.forgot"), ask, "link");
}

/** Whoever asked for a new password may not be the owner, so every device shows it. @param {Account | null} account */
export function resetCard(account) {
  if (!account) return null;
  /** @param {Child[]} body */
  const card = (...body) => h("section", { class: "card reset" }, h("h2", {}, t("reset.title")), body);
  const elsewhere = account.otherDevices.find(({ passwordResetAt }) => passwordResetAt)?.passwordResetAt;
  if (elsewhere) {
    return card(h("p", {}, t("reset.elsewhere", { time: moment(elsewhere) })), signOutOthers(account, "button"));
  }
  const here = account.passwordResetAt;
  if (!here) return null;
  // The right password, given anywhere, calls it off.
  const callOff = async () =>
    (await confirmedByOwner(t("reset.call-off-question"), t("reset.call-off-how"))) && refresh();
  /** @param {Options} body */
  const save = (body) => request("PUT", "/players/me/password", { body }).then(() => refresh());
  const password = passwordField(t("account.new-password"), "password", "new", t("account.password-note"));
  return card(
    Date.parse(here) > serviceNow()
      ? h("p", {}, t("reset.here", { time: moment(here) }))
      : form(t("account.save-secret", { secret: "password" }), save, usernameOf(account), password),
    button(t("reset.call-off"), callOff),
  );
}

/** It asks for no password, as an owner who has forgotten theirs must be able to do it. @param {Account} account @param {string} style */
function signOutOthers(account, style) {
  const signOut = async () => {
    const warning = t("devices.warning", { secret: secretOf(account) });
    if (!(await confirmed(t("devices.question"), warning, t("joining.yes")))) return;
    await request("DELETE", "/tokens/others");
    await refresh({ focus: false });
  };
  return button(t("devices.sign-out"), signOut, style);
}
