import { request } from "../core/api.js";
import { onPlayerChange } from "../core/session.js";
import { publicUrlOf } from "../core/site.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";

/**
 * The pins that this tab has given out, by the member's path. The service cannot tell them again, and a shared
 * computer must not store them.
 * @type {Map<string, string>}
 */
const pins = new Map();
onPlayerChange(({ left }) => left && pins.clear());

/** @param {Group} group @param {Pick<Member, "key">} member */
export function pathOf({ id }, { key }) {
  return `/groups/${id}/members/${key}`;
}

/** @param {string} path a member's @param {string} pin */
export function keepPin(path, pin) {
  pins.set(path, pin);
}

/** Gives a member six digits, which a child can be told where a token could not. @param {string} path */
export async function newPin(path) {
  const pin = Array.from(crypto.getRandomValues(new Uint32Array(6)), (random) => random % 10).join("");
  pins.delete(path);
  await request("POST", `${path}/token`, { body: { pin } });
  keepPin(path, pin);
  return pin;
}

/** @param {string} pin */
export function shownPin(pin) {
  return h("strong", { class: "new-pin" }, pin);
}

/** Folded away, as the page may be on a projector. Nothing without new pins. @param {Group} group @param {Member[]} members */
export function slips(group, members) {
  const path = `/groups/${group.id}`;
  const all = members.flatMap((member) => {
    const pin = pins.get(pathOf(group, member));
    if (!pin) return [];
    const words = h(
      "div",
      {},
      h("small", { dir: "auto" }, group.title),
      h("h3", { dir: "auto" }, member.name),
      h("p", {}, t("slips.how", { choice: t("entrance.returning"), pin: shownPin(pin) })),
    );
    return h("li", {}, words, qrCode(path), h("small", { translate: "no" }, publicUrlOf(`/#${path}`)));
  });
  if (all.length === 0) return null;
  const sheet = h("details", {}, h("summary", {}, t("slips.show")), h("ul", { class: "slips" }, all));
  const printThem = () => {
    const { open } = sheet;
    addEventListener("afterprint", () => sheet.toggleAttribute("open", open), { once: true });
    sheet.open = true;
    print();
  };
  return h(
    "div",
    { class: "stack new-slips" },
    h("p", {}, t("slips.ready", { count: all.length })),
    button(t("slips.print"), printThem, "button primary"),
    sheet,
  );
}
