import { request } from "../core/api.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";

const COUNTDOWN_SECONDS = 3;

/** The link to a group's race first lets its player into the group. @param {Kind} kind @param {Challenge} race */
export function entranceOf({ name }, { id, group }) {
  return group === null ? `/${name}/races/${id}` : `/${name}/challenges/${id}_${group}`;
}

/** Who has joined, and for the host the link, its QR code and the start. @param {Kind} kind @param {Challenge} first @param {(race: Challenge) => void} started */
export function lobby(kind, first, started) {
  const { id, yours } = first;
  const count = h("h2", { "aria-live": "polite" });
  const names = h("ul", { class: "entrants" });
  const route = entranceOf(kind, first);
  const body = { countdown: COUNTDOWN_SECONDS };
  const start = async () => started(await request("POST", `/${kind.name}/challenges/${id}/start`, { body }));
  const invitation = () =>
    h("section", { class: "card gate" }, h("h2", {}, t("race.scan")), qrCode(route), shareable(route));
  const room = h(
    "section",
    { class: "baize paddock" },
    count,
    names,
    yours ? button(t("race.start"), start, "button primary") : h("p", {}, t("race.waiting")),
  );
  return {
    element: h("div", { class: "lobby" }, yours && invitation(), room),
    /** @param {Challenge} race */
    show({ players, standings }) {
      fill(count, t("race.ready", { players }));
      fill(
        names,
        standings.map(({ name }) => h("li", {}, h("bdi", {}, name))),
      );
    },
  };
}
