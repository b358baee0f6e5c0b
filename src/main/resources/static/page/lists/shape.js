import { t } from "../core/text.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";

const OTHER = "other sign";

/** @type {[string, Wording][]} */
const SIGNS = [
  ["\t", t("shape.tab")],
  [",", t("shape.comma")],
  [";", t("shape.semicolon")],
  [" ", t("shape.space")],
];

/**
 * Lets a list's author correct how it is cut up. Its controls have no names, so that they are not sent with the form.
 * @param {(change: ListLayout) => void} correct
 */
export function shapeControls(correct) {
  /** @type {ListLayout} */
  let used = {};
  // Other cuts make other columns.
  const recut = (/** @type {ListLayout} */ change) => correct({ wordColumn: null, clueColumn: null, ...change });
  const columns = signMenu(
    t("shape.separator"),
    [["", t("shape.nothing")], ...SIGNS, [":", t("shape.colon")], [" - ", t("shape.dash")], ["(", t("shape.brackets")]],
    (separator) => recut({ separator }),
  );
  const rows = signMenu(
    t("shape.row-separator"),
    [["\n", t("shape.line")], ["\n\n", t("shape.blank-line")], ...SIGNS],
    (rowSeparator) => recut({ rowSeparator }),
  );
  const swapped = () => correct({ wordColumn: used.clueColumn || null, clueColumn: used.wordColumn });
  const [word, clue] = [h("select"), h("select")];
  word.addEventListener("change", () => choose("wordColumn", word, used.clueColumn));
  clue.addEventListener("change", () => choose("clueColumn", clue, used.wordColumn));
  const swap = h("div", {}, button(t("shape.swap"), swapped, "link"));
  const which = h("div", { class: "pair" }, field(t("shape.words"), word), field(t("shape.clues"), clue));
  const details = h(
    "details",
    {},
    h("summary", {}, t("shape.summary")),
    h("div", { class: "stack" }, rows.element, columns.element, which),
  );

  /** @param {"wordColumn" | "clueColumn"} part @param {HTMLSelectElement} menu @param {number | null | undefined} taken */
  function choose(part, menu, taken) {
    const { wordColumn, clueColumn } = used;
    if (Number(menu.value) === taken) swapped();
    else correct({ wordColumn, clueColumn, [part]: Number(menu.value) });
  }

  /** @param {ListPreview} preview */
  function show({ layout, columns: count }) {
    used = layout;
    columns.show(layout.separator ?? "");
    rows.show(layout.rowSeparator ?? "");
    const numbered = () =>
      Array.from({ length: count }, (_, i) => h("option", { value: i + 1 }, t("shape.column", { number: i + 1 })));
    fill(word, numbered());
    fill(clue, numbered(), h("option", { value: 0 }, t("entries.no-clue")));
    word.value = String(layout.wordColumn);
    clue.value = String(layout.clueColumn);
    which.hidden = count < 2;
    swap.hidden = !layout.clueColumn;
  }

  return { element: h("div", { class: "shape stack", hidden: true }, swap, details), show };
}

/** The usual signs by name, and a field for any other. @param {Wording} label @param {[string, Wording][]} signs @param {(sign: string) => void} chosen */
function signMenu(label, signs, chosen) {
  const options = [...signs, [OTHER, t("shape.other")]].map(([value, name]) => h("option", { value }, name));
  const menu = h("select", {}, options);
  const typed = h("input", { maxlength: 10, ...VERBATIM });
  const other = field(t("shape.sign"), typed);
  menu.addEventListener("change", () => {
    other.hidden = menu.value !== OTHER;
    if (other.hidden) chosen(menu.value);
  });
  typed.addEventListener("input", () => typed.value && chosen(typed.value));
  // Enter would send the form.
  typed.addEventListener("keydown", (event) => event.key === "Enter" && event.preventDefault());

  /** @param {string} sign */
  function show(sign) {
    if (document.activeElement === typed) return;
    other.hidden = signs.some(([value]) => value === sign);
    menu.value = other.hidden ? sign : OTHER;
    typed.value = other.hidden ? "" : sign;
  }

  return { element: h("div", { class: "stack" }, field(label, menu), other), show };
}
