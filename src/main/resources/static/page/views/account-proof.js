import { freshPlayer } from "../core/account.js";
import { request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { Refusal, reasonOf } from "../core/refusals.js";
import { t } from "../core/text.js";
import { ask, confirmed } from "../ui/controls.js";
import { form } from "../ui/form.js";
import { passwordField, pinField, secretOf, usernameOf } from "./joining.js";

/**
 * Asks before something is deleted or an account changes hands. Whoever is at a shared computer may not be the one who
 * signed in there, so the answer is their password or pin, if they have one.
 * @param {Child} question @param {Child} consequence @returns {Promise<boolean>}
 */
export async function confirmedByOwner(question, consequence, yes = t("joining.yes")) {
  const player = await freshPlayer();
  if (!player?.canSignIn) return confirmed(question, consequence, yes);
  const secret = secretOf(player);
  /** Setting a secret to what it is already changes nothing, and fails if that is wrong. @param {Options} values */
  const check = async ({ current }) => {
    try {
      await request("PUT", `/players/me/${secret}`, { body: { [secret]: current, current } });
    } catch (error) {
      // A failure that may pass is shown here too, since nothing outside the dialog can be reached.
      throw new Refusal(refusedAs(error, "forbidden") ? t("account.wrong", { secret }) : reasonOf(error), "current");
    }
    dialog.close("yes");
  };
  const fields = player.group
    ? pinField(t("joining.pin"), "current")
    : [usernameOf(player), passwordField(t("joining.password"), "current", "current")];
  const { dialog, answer } = ask(question, consequence, { proof: form(yes, check, fields) });
  return answer;
}
