import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { VERBATIM } from "../ui/fields.js";

const ROWS_AT_ONCE = 100;
/** A further column leaves something out of every row, which would bury the rest of the form. */
const MOST_UNFOLDED = 3;

/**
 * A list's entries as they will be played, to be mended in place, and the lines that were left out.
 * @param {Pick<ListPreview, "entries" | "skipped" | "changes">} list it is changed as the entries are
 * @param {() => void} mended
 */
export function entryTable({ entries, skipped, changes }, mended) {
  const element = h("div", { class: "entries stack" });
  let shown = ROWS_AT_ONCE;

  /** @param {number} [focus] the entry whose word gets the focus */
  function draw(focus) {
    const rest = entries.length - shown;
    // A fault stops the list from being sent, so it must not be among the lines that are out of sight.
    const lines = skipped.filter(({ fault }, place) => fault || place < shown).slice(0, 2 * shown);
    const reasons = [...new Set(lines.map(({ why }) => why))];
    const more = () => {
      shown += 5 * ROWS_AT_ONCE;
      draw(shown - 5 * ROWS_AT_ONCE);
    };
    fill(
      element,
      h("strong", { role: "status" }, t("entries.count", { count: entries.length })),
      changes.length > 0 && h("small", {}, changes.map(({ what }) => what).join(" ")),
      h("ol", {}, entries.slice(0, shown).map(row)),
      h(
        "div",
        { class: "actions spread" },
        button(t("entries.add"), () => add(""), "link"),
        rest > 0 && button(t("entries.more", { count: rest }), more, "link"),
      ),
      skipped.length > 0 &&
        h(
          "div",
          { class: "skipped" },
          h("strong", {}, t("entries.left-out")),
          reasons.map((why) => alike(lines.filter((line) => line.why === why))),
        ),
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
    const place = { number: index + 1 };
    /** @param {"word" | "clue"} part @param {Wording} label @param {Wording} placeholder */
    const cell = (part, label, placeholder) => {
      const described = { "aria-label": label, placeholder };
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
      { type: "button", class: "remove", "aria-label": t("entries.remove", place), onclick },
      "×",
    );
    const word = cell("word", t("entries.word", place), t("entries.no-word"));
    return h("li", {}, word, cell("clue", t("entries.clue", place), t("entries.no-clue")), remove);
  }

  /** @param {ListPreview["skipped"]} lines left out for the same reason */
  function alike(lines) {
    const list = h("ul", {}, lines.map(leftOut));
    if (lines.length <= MOST_UNFOLDED || lines.some(({ fault }) => fault)) return list;
    return h("details", {}, h("summary", {}, h("small", {}, lines[0]?.why)), list);
  }

  /** @param {ListPreview["skipped"][number]} line */
  function leftOut(line) {
    const use = () => {
      skipped.splice(skipped.indexOf(line), 1);
      add(line.text.replace(/\s+/g, " "));
    };
    const drop = () => {
      skipped.splice(skipped.indexOf(line), 1);
      mended();
      draw(entries.length - 1);
    };
    const quoted = t("entries.line", { line: line.line, text: h("bdi", {}, line.text) });
    const choices = line.fault
      ? [button(t("entries.mend"), use, "link"), button(t("entries.drop"), drop, "link")]
      : button(t("entries.use"), use, "link");
    return h(
      "li",
      { class: line.fault && "fault" },
      h("span", {}, quoted, " ", h("small", {}, line.why)),
      h("span", { class: "choices" }, choices),
    );
  }

  draw();
  return element;
}
