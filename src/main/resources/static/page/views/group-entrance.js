import { changePlayer } from "../core/account.js";
import { request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { mayLeave, pinField } from "./joining.js";

/**
 * Joins a group or comes back to it. It needs no retry key: after a lost answer, the same name and pin come back.
 * @param {string} group its id @param {boolean} [open] whether it takes newcomers, if that is known
 */
export function groupEntrance(group, open = true) {
  /** @param {Options} body */
  const enter = async (body) => {
    if (!(await mayLeave())) return;
    /** @type {Player} */
    const { name, token } = await request("POST", `/groups/${group}/members`, { body, token: null });
    await changePlayer({ name, token, group, canSignIn: true });
    await refresh();
  };
  const name = h("input", { name: "name", required: true, dir: "auto", ...VERBATIM, autocapitalize: "words" });
  return form(
    t("entrance.come-in"),
    enter,
    field(t("joining.name"), name, t("entrance.name-note")),
    pinField(t("joining.pin"), "pin", open ? t("entrance.pin-note") : undefined),
  );
}
