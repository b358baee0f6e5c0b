import { create, request } from "../core/api.js";
import { guestOf, setGuest } from "../core/guests.js";
import { refusedAs } from "../core/http.js";
import { currentPlayer } from "../core/session.js";
import { recall, remember } from "../core/store.js";
import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { h, set } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { groupEntrance } from "../views/group-entrance.js";
import { pinField, signInForm, signInInstead, wayBack } from "../views/joining.js";
import { partsOf } from "./address.js";
import { fetchChallenge } from "./requests.js";

const MOST_WITHOUT_PIN = 40;

/** Who plays a challenge in this browser. @param {Challenge} challenge */
export function seatedAt({ id }) {
  return guestOf(id) ?? currentPlayer();
}

/**
 * The ways into a challenge for someone who is not yet in its seat: as a guest, who needs only a name and signs nobody
 * out, or as themselves.
 * @param {Kind} kind @param {Challenge} challenge @param {Wording} label @param {() => unknown} entered
 * @returns {Child}
 */
export function entrance(kind, challenge, label, entered) {
  const { id, group, open, closed, joinCode, yours } = challenge;
  const player = currentPlayer();
  if (group) {
    const leaving = player && [t("joining.signs-out", { name: h("bdi", {}, player.name) }), " ", wayBack(player)];
    return [leaving && h("p", {}, leaving), groupEntrance(group)];
  }
  // The code stays the same from one race to the next, as the guests do.
  const place = joinCode ?? id;
  const withoutPin = () => recall("guests-without-pin") ?? [];

  /** @param {Player | null} guest */
  function enter(guest) {
    setGuest(id, guest);
    return entered();
  }

  /** @param {Options} body */
  async function join(body) {
    const path = `/${kind.name}/challenges/${id}/guests`;
    // A host comes into a lobby that they have locked.
    const extras = { token: (yours && player?.token) || null };
    // After a lost answer a pin comes back by itself, and it must not be stored with a retry key.
    /** @type {Player} */
    const { name, token } = await (body.pin ? request("POST", path, { ...extras, body }) : create(path, body, extras));
    if (!body.pin) remember("guests-without-pin", [{ place, name, token }, ...withoutPin()].slice(0, MOST_WITHOUT_PIN));
    await enter({ name, token });
  }

  const name = h("input", { name: "name", required: true, dir: "auto", ...VERBATIM, autocapitalize: "words" });
  const pin = pinField(t("joining.pin"), "pin", t("guest.pin-note"));
  for (const input of pin.querySelectorAll("input")) set(input, { required: false });
  const optional = h("details", { class: "aside", open: closed || !open }, h("summary", {}, t("guest.pin")), pin);
  const earlier = withoutPin().filter((guest) => guest.place === place && guest.token !== guestOf(id)?.token);
  return [
    (closed || !(open || yours)) && h("p", {}, t("guest.no-newcomers")),
    form(label, join, field(t("joining.name"), name), optional),
    earlier.map((guest) => button(t("guest.back-as", { name: h("bdi", {}, guest.name) }), () => enter(guest))),
    player &&
      (guestOf(id) || yours) &&
      button(t("guest.as-player", { name: h("bdi", {}, player.name) }), () => enter(null)),
    !yours && signInInstead(),
  ];
}

/** The challenge at an address, or null if its group must be entered first. @param {Kind} kind @param {string} last */
export function openChallenge(kind, last) {
  const { id, group } = partsOf(last);
  return fetchChallenge(kind, id).catch((error) => {
    if (group && (refusedAs(error, "unauthorized") || refusedAs(error, "forbidden"))) return null;
    throw error;
  });
}

/**
 * Shown in place of a group's challenge to whoever is not in the group.
 * @param {string} group @returns {View}
 */
export function outsiderView(group) {
  return {
    title: t("challenge.for-group"),
    holdsInput: true,
    content: h(
      "section",
      { class: "card narrow" },
      h("h1", {}, t("challenge.for-group")),
      groupEntrance(group),
      h("details", {}, h("summary", {}, t("challenge.i-am-host")), signInForm()),
    ),
  };
}
