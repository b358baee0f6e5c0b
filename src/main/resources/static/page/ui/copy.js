import { urlOf } from "../core/site.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/** Text on show, with a button that copies it. @param {string} label @param {string} text */
export function copyable(label, text) {
  const shown = h("pre", { translate: "no" }, text);
  const outcome = h("small", { role: "status" });
  const copy = async () => {
    getSelection()?.selectAllChildren(shown);
    // A page served over plain HTTP, as in a classroom, has no navigator.clipboard.
    const copied = await (navigator.clipboard?.writeText(text).then(
      () => true,
      () => false,
    ) ?? document.execCommand("copy"));
    outcome.textContent = copied ? "Copied." : "It is selected: copy it with your keyboard or menu.";
  };
  return h("div", { class: "copyable" }, shown, h("div", { class: "actions" }, button(label, copy), outcome));
}

/** A route of this page, as a link to send to someone. @param {string} path */
export function shareable(path) {
  const onlyHere = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const warning = `For other devices, put this computer’s network address in place of ${location.hostname}.`;
  return [copyable("Copy the link", urlOf(`/#${path}`)), onlyHere && h("small", {}, warning)];
}
