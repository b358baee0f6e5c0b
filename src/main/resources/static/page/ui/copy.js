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
