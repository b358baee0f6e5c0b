import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { showTrouble } from "../ui/trouble.js";

const MOST_BYTES = 1 << 20;

/**
 * Where a list is pasted, typed or dropped as a file.
 * @param {Kind} kind @param {string} text @param {string} note @param {(text: string) => void} changed
 */
export function pasteArea({ secret, fields }, text, note, changed) {
  const attributes = { name: "list", rows: 6, required: true, placeholder: fields.listExample, dir: "auto" };
  const input = h("textarea", { ...attributes, ...VERBATIM });
  input.addEventListener("input", () => changed(input.value));
  input.value = text;
  const picker = h("input", { type: "file", accept: ".txt,.csv,.tsv,.md", hidden: true });
  const choose = h("button", { type: "button", class: "link", onclick: () => picker.click() }, "choose one");
  const element = h(
    "div",
    { class: "paste" },
    field(`Your ${secret}s`, input, note),
    h("small", {}, "You can drop a .txt or .csv file here, or ", choose, "."),
    picker,
  );

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    if (!/\.(txt|csv|tsv|md)$/i.test(file.name)) {
      showTrouble(new Error("That is not a .txt or .csv file. Open it, copy the list and paste it here."));
    } else if (file.size > MOST_BYTES) {
      showTrouble(new Error("That file is over 1 MB, which is more than a list can be."));
    } else {
      input.value = await file.text();
      changed(input.value);
    }
  }

  picker.addEventListener("change", () => take(picker.files?.[0]).finally(() => (picker.value = "")));
  element.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    element.classList.add("dropping");
  });
  element.addEventListener("dragleave", () => element.classList.remove("dropping"));
  element.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    element.classList.remove("dropping");
    take(file);
  });
  return { element, input };
}
