import { Refusal } from "../core/refusals.js";
import { t } from "../core/text.js";
import { h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { showTrouble } from "../ui/trouble.js";

const MOST_BYTES = 1 << 20;

/**
 * Where a list is pasted, typed or dropped as a file.
 * @param {Kind} kind @param {string} text @param {Wording} note @param {(text: string) => void} changed
 */
export function pasteArea({ name, fields }, text, note, changed) {
  const attributes = { name: "list", rows: 6, required: true, placeholder: fields.listExample, dir: "auto" };
  const input = h("textarea", { ...attributes, ...VERBATIM });
  input.addEventListener("input", () => changed(input.value));
  input.value = text;
  const picker = h("input", { type: "file", accept: ".txt,.csv,.tsv,.md", hidden: true });
  const choose = (/** @type {Child} */ label) =>
    h("button", { type: "button", class: "link", onclick: () => picker.click() }, label);
  const element = h(
    "div",
    { class: "paste" },
    field(t("paste.label", { game: name }), input, note),
    h("small", {}, t("paste.drop", { choose })),
    picker,
  );

  /** @param {File | undefined} file */
  async function take(file) {
    if (!file) return;
    if (!/\.(txt|csv|tsv|md)$/i.test(file.name)) {
      showTrouble(new Refusal(t("paste.wrong-file")));
    } else if (file.size > MOST_BYTES) {
      showTrouble(new Refusal(t("paste.large-file")));
    } else {
      const text = utf8(await file.arrayBuffer());
      if (text === null) return showTrouble(new Refusal(t("paste.not-utf8")));
      input.value = text;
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

/** Null for bytes in another encoding, such as Excel's plain "CSV". @param {ArrayBuffer} bytes */
function utf8(bytes) {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}
