import { changePlayer } from "../core/account.js";
import { request } from "../core/api.js";
import { Refusal } from "../core/refusals.js";
import { refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { field, radios, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { mayLeave, pinField, retryKeys } from "./joining.js";

/**
 * Joins a group or comes back to it. Neither is chosen at first: a pupil who comes back under a slightly different
 * name must be told so, and not become a new member.
 * @param {string} group its id @param {boolean} [open] whether it takes newcomers, if that is known
 */
export function groupEntrance(group, open = true) {
  const keyFor = retryKeys();
  /** @param {Options} values */
  const enter = async ({ way = open ? undefined : "back", ...typed }) => {
    if (!way) throw new Refusal(t("entrance.choose"), "way");
    if (!(await mayLeave())) return;
    const body = { ...typed, returning: way === "back" };
    /** @type {Player} */
    const { name, token } = await request("POST", `/groups/${group}/members`, { body, key: keyFor(body), token: null });
    await changePlayer({ name, token, group, canSignIn: true });
    await refresh();
  };
  const ways = [
    { value: "back", label: t("entrance.returning"), note: t("entrance.returning-note") },
    { value: "new", label: t("entrance.new"), note: t("entrance.new-note") },
  ];
  const name = h("input", { name: "name", required: true, dir: "auto", ...VERBATIM, autocapitalize: "words" });
  return form(
    t("entrance.come-in"),
    enter,
    open && radios(t("entrance.way"), "way", ways, null),
    field(t("joining.name"), name, t("entrance.name-note")),
    pinField(t("joining.pin"), "pin", t("account.pin-note")),
  );
}
