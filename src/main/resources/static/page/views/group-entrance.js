import { changePlayer } from "../core/account.js";
import { request } from "../core/api.js";
import { refresh } from "../core/router.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { mayLeave, pinField } from "./joining.js";

/**
 * Joins a group or comes back to it. It needs no retry key: after a lost answer, the same name and pin come back.
 * @param {string} group its id @param {() => unknown} [after] in place of drawing the same address again
 */
export function groupEntrance(group, after = refresh) {
  /** @param {Options} body */
  const enter = async (body) => {
    if (!(await mayLeave())) return;
    /** @type {Player} */
    const { name, token } = await request("POST", `/groups/${group}/members`, { body, token: null });
    await changePlayer({ name, token, group, canSignIn: true });
    await after();
  };
  const name = h("input", { name: "name", required: true, dir: "auto", ...VERBATIM, autocapitalize: "words" });
  return form(
    "Come in",
    enter,
    field("Your name", name, "Only this group will see it."),
    pinField("Your pin", "pin", "New here? Make up 4 to 8 digits, and remember them."),
  );
}
