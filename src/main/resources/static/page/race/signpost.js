import { addressOf } from "../challenge/address.js";
import { publicUrlOf } from "../core/site.js";
import { t } from "../core/text.js";
import { copyable, reachNote, shortAddress } from "../ui/copy.js";
import { fill, h } from "../ui/dom.js";
import { qrCode } from "../ui/qr.js";

/** In two halves, which are easier to copy from across a room. @param {Challenge} race */
export function codeOf({ joinCode }) {
  return h("b", { class: "join-code", translate: "no" }, joinCode?.replace(/^.{3}/, "$& "));
}

/**
 * How to get into a race, for a projector. The lobby has room for the link and its QR code, and the race for a strip.
 * @param {Kind} kind @param {Challenge} first
 */
export function signpost(kind, first) {
  const route = addressOf(kind, first);
  const state = h("p", { class: "locked", role: "status" });
  const element = h(
    "section",
    { class: "card signpost", "aria-label": t("race.how-to-join") },
    h("p", {}, t("race.go-to", { address: shortAddress() })),
    h("p", {}, t("race.type-code", { code: codeOf(first) })),
    state,
    h(
      "div",
      { class: "scan" },
      qrCode(route),
      h(
        "details",
        { class: "aside" },
        h("summary", {}, t("race.link")),
        copyable(t("copy.link"), publicUrlOf(`/#${route}`)),
      ),
    ),
    reachNote(),
  );
  return {
    element,
    /** @param {Challenge} race */
    show({ open }) {
      if (open !== (state.textContent === "")) fill(state, !open && t("race.locked"));
    },
  };
}
