import { capitalised, languageName, locale, t } from "../../core/text.js";
import { readersAmong } from "../../play/choices.js";
import { h, keepWorded } from "../../ui/dom.js";
import { field } from "../../ui/fields.js";

/** The fields whose values are words of the chosen language. */
const WORDS = "textarea, input[dir], [name=category], [name=listId]";

/**
 * The language of the words. It is the reader's, also after a switch, until another is chosen or words are given.
 * @param {string[]} codes @param {unknown} [chosen]
 */
export function languageMenu(codes, chosen) {
  const options = codes.map((value) => h("option", { value }, capitalised(languageName(value))));
  const picker = h("select", { name: "language" }, options);
  let readers = readersAmong(codes);
  picker.value = String(chosen ?? readers);
  keepWorded(picker, "order", () => {
    const { value, form } = picker;
    const given = [...(form?.querySelectorAll(WORDS) ?? [])].some((each) => "value" in each && each.value);
    const follows = value === readers && !given;
    readers = readersAmong(codes);
    picker.append(...options.toSorted((one, other) => one.text.localeCompare(other.text, locale())));
    picker.value = follows ? readers : value;
    if (picker.value !== value && picker.isConnected) picker.dispatchEvent(new Event("change", { bubbles: true }));
  });
  return field(t("hangman.language"), picker);
}
