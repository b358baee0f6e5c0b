import { isReachable, OPENED_LOCALLY, publicUrlOf } from "../core/site.js";
import { t } from "../core/text.js";
import { button } from "./controls.js";
import { fill, h } from "./dom.js";

/** Text on show, with a button that copies it. @param {Wording} label @param {Child} text */
export function copyable(label, text) {
  const shown = h("pre", { translate: "no" }, text);
  const outcome = h("small", { role: "status" });
  const copy = async () => {
    getSelection()?.selectAllChildren(shown);
    // A page served over plain HTTP, as in a classroom, has no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(shown.textContent).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    fill(outcome, copied ? t("copy.done") : t("copy.selected"));
  };
  return h("div", { class: "copyable" }, shown, h("div", { class: "actions" }, button(label, copy), outcome));
}

/** A route of this page, as a link to send to someone. @param {string} path */
export function shareable(path) {
  return [copyable(t("copy.link"), publicUrlOf(`/#${path}`)), reachNote()];
}

/** The front page's address, to read off a projector. Browsers try both schemes for an address that has none. */
export function shortAddress() {
  return h("span", { class: "short-address", translate: "no" }, publicUrlOf("").replace(/^https?:\/\//, ""));
}

/** Says who can use an address of this page, unless anyone can. */
export function reachNote() {
  if (!OPENED_LOCALLY) return null;
  return isReachable()
    ? h("small", { class: "reach" }, t("copy.same-network"))
    : h("p", { class: "reach refusal" }, t("copy.only-here", { host: location.hostname }));
}
