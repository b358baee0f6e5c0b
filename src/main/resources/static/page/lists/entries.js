import { plural } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM } from "../ui/fields.js";

const ROWS_AT_ONCE = 100;

/**
 * A list's entries as they will be played, to be mended in place, and the lines that were left out.
 * @param {ListPreview} list it is changed as the entries are @param {() => void} mended
 */
export function entryTable({ entries, skipped, changes }, mended) {
  const element = h("div", { class: "entries stack" });
  let shown = ROWS_AT_ONCE;

  /** @param {number} [focus] the entry whose word gets the focus */
  function draw(focus) {
    const rest = entries.length - shown;
    const more = () => {
      shown += 5 * ROWS_AT_ONCE;
      draw(shown - 5 * ROWS_AT_ONCE);
    };
    fill(
      element,
      h(
        "strong",
        { role: "status" },
        `${plural(entries.length, "word")}, as ${entries.length === 1 ? "it" : "they"} will be played`,
      ),
      changes.length > 0 && h("small", {}, changes.map(({ what }) => what).join(" ")),
      h("ol", {}, entries.slice(0, shown).map(row)),
      h(
        "div",
        { class: "actions spread" },
        button("Add a word", () => add(""), "link"),
        rest > 0 && button(`Show more of the other ${rest}`, more, "link"),
      ),
      skipped.length > 0 &&
        h("div", { class: "skipped" }, h("strong", {}, "Left out"), h("ul", {}, skipped.slice(0, shown).map(leftOut))),
    );
    if (focus !== undefined) element.querySelectorAll("ol > li")[focus]?.querySelector("input")?.focus();
  }

  /** @param {string} word */
  function add(word) {
    entries.push({ word, clue: null });
    shown = Math.max(shown, entries.length);
    mended();
    draw(entries.length - 1);
  }

  /** @param {ListEntry} entry @param {number} index */
  function row(entry, index) {
    /** @param {"word" | "clue"} part @param {string} label */
    const cell = (part, label) => {
      const described = { "aria-label": `${label} ${index + 1}`, placeholder: part === "clue" ? "No clue" : label };
      const input = h("input", { value: entry[part], dir: "auto", ...described, ...VERBATIM });
      input.addEventListener("input", () => {
        entry[part] = input.value;
        mended();
      });
      // Enter would send the form in the middle of mending.
      input.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());
      return input;
    };
    const onclick = () => {
      entries.splice(index, 1);
      mended();
      draw(Math.min(index, entries.length - 1));
    };
    const remove = h(
      "button",
      { type: "button", class: "remove", "aria-label": `Remove word ${index + 1}`, onclick },
      "×",
    );
    return h("li", {}, cell("word", "Word"), cell("clue", "Clue"), remove);
  }

  /** @param {ListPreview["skipped"][number]} line */
  function leftOut(line) {
    const use = () => {
      skipped.splice(skipped.indexOf(line), 1);
      add(line.text.replace(/\s+/g, " "));
    };
    return h(
      "li",
      { class: line.fault && "fault" },
      h("span", {}, `Line ${line.line}: `, h("bdi", {}, line.text), " ", h("small", {}, line.why)),
      button(line.fault ? "Mend it" : "Use it", use, "link"),
    );
  }

  draw();
  return element;
}
