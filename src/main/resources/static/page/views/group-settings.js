import { request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { Refusal } from "../core/refusals.js";
import { go, refresh } from "../core/router.js";
import { locale, Sentence, t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { qrCode } from "../ui/qr.js";
import { confirmedByOwner } from "./account-proof.js";
import { ownTimeZone, titleField } from "./groups.js";

/** @param {Group} group */
export function invitation({ id, open }) {
  const path = `/groups/${id}`;
  return h(
    "section",
    { class: "card" },
    h("h2", {}, t("group.invite")),
    h("p", {}, open ? t("group.open-note") : t("group.closed-note")),
    qrCode(path),
    shareable(path),
    button(open ? t("group.close") : t("group.open"), () => change(id, { open: !open })),
  );
}

/** Nothing while the group's days are the host's own. @param {Group} group */
export function timeZoneOffer({ id, timeZone }) {
  const own = ownTimeZone();
  if (String(zoneName(own)) === String(zoneName(timeZone))) return null;
  return h(
    "section",
    { class: "invitation" },
    h("p", {}, t("group.zone", { zone: zoneName(timeZone) })),
    button(t("group.use-zone", { zone: zoneName(own) }), () => change(id, { timeZone: own })),
  );
}

/** @param {Group} group @param {() => unknown} renewPins */
export function settings({ id, title }, renewPins) {
  const named = () => ({ title: h("bdi", {}, title) });
  /** @param {Options} values */
  const handOver = async (values) => {
    const host = String(values.host).trim();
    const question = t("group.hand-over-question", { ...named(), name: h("bdi", {}, host) });
    if (!(await confirmedByOwner(question, t("group.hand-over-warning")))) return;
    await request("PATCH", `/groups/${id}`, { body: { host } }).catch((error) => {
      if (refusedAs(error, "not-found") && error.field) throw new Refusal(t("group.no-such-host"), error.field);
      // The answer to an earlier try may have been lost.
      if (!refusedAs(error, "forbidden")) throw error;
    });
    go("/groups");
  };
  const remove = async () => {
    if (!(await confirmedByOwner(t("group.delete-question", named()), t("group.delete-warning")))) return;
    await request("DELETE", `/groups/${id}`).catch((error) => {
      if (!refusedAs(error, "not-found")) throw error;
    });
    go("/groups");
  };
  const successor = h("input", { name: "host", required: true, dir: "auto", ...VERBATIM });
  return h(
    "details",
    { class: "card" },
    h("summary", {}, t("group.manage")),
    h(
      "div",
      { class: "stack" },
      form(t("group.save-title"), (body) => change(id, body), titleField(title)),
      form(t("group.hand-over"), handOver, field(t("group.new-host"), successor, t("group.new-host-note"))),
      button(t("slips.renew"), renewPins),
      button(t("group.delete"), remove, "button danger"),
    ),
  );
}

/** @param {string} timeZone */
function zoneName(timeZone) {
  return new Sentence(() => {
    try {
      const parts = new Intl.DateTimeFormat(locale(), { timeZone, timeZoneName: "longGeneric" }).formatToParts();
      return parts.find(({ type }) => type === "timeZoneName")?.value;
    } catch {
      // The service may know a zone that is newer than the browser.
      return timeZone;
    }
  });
}

/** @param {string} id @param {Options} body */
async function change(id, body) {
  await request("PATCH", `/groups/${id}`, { body });
  await refresh({ focus: false });
}
