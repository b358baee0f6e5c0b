import { get } from "../../core/api.js";
import { t } from "../../core/text.js";
import { fill, h } from "../../ui/dom.js";
import { checkbox, choicesOf, field, menu, VERBATIM } from "../../ui/fields.js";
import { showTrouble } from "../../ui/trouble.js";
import { languageMenu } from "./language-menu.js";

/** For someone's own words. The API takes any language. */
const LANGUAGES =
  "ar bg bn cs cy da de el en es fa fi fr he hi hu it ja ko lt nl no pl pt ro ru sv ta th tr uk ur vi zh".split(" ");

/** @type {KindFields} */
export const hangmanFields = {
  game(rules, chosen) {
    const lists = h("div", { hidden: true });
    /** @param {ListSummary[]} offered */
    const offerLists = (offered) => {
      const choices = [
        { value: "", label: t("hangman.no-list") },
        ...offered.map(({ id, title }) => ({ value: id, label: title })),
      ];
      lists.hidden = offered.length === 0;
      fill(lists, menu(t("hangman.list"), "listId", choices, chosen?.listId));
    };
    return [h("div", { class: "pair" }, catalogue(rules, chosen, offerLists)), lists, figure(rules, chosen)];
  },
  ownSecret: (rules) => [
    field(t("hangman.own-word"), h("input", { name: "word", required: true, dir: "auto", ...VERBATIM })),
    field(t("hangman.clue"), h("input", { name: "clue", dir: "auto" })),
    h("div", { class: "pair" }, languageMenu(LANGUAGES), figure(rules)),
    accents(),
  ],
  challenge: (rules) => h("div", { class: "pair" }, figure(rules), maxHints()),
  ownList: () => [languageMenu(LANGUAGES), accents()],
  drawn: catalogue,
  list: () => [languageMenu(LANGUAGES), accents()],
  listExample: t("hangman.list-example"),
};

/**
 * A catalogue's language, and the categories that it has.
 * @param {Rules} rules @param {Options} [chosen] @param {(lists: ListSummary[]) => void} [offerLists] hears its public lists
 */
function catalogue({ language: usual, languages = [], categories = [], lists = [] }, chosen, offerLists) {
  const choice = languageMenu(languages, chosen?.language);
  const picker = /** @type {HTMLSelectElement} */ (choice.querySelector("select"));
  let category = categoryMenu([]);
  /** @param {string[]} names @param {unknown} selected */
  const offer = (names, selected) => {
    const next = categoryMenu(names, selected);
    category.replaceWith(next);
    category = next;
  };
  /** @param {unknown} [selected] */
  async function follow(selected) {
    const asked = picker.value;
    offerLists?.(asked === usual ? lists : []);
    if (asked === usual) return offer(categories, selected);
    offer(selected ? [String(selected)] : [], selected);
    try {
      /** @type {Rules} */
      const rules = await get(`/hangman/rules?language=${asked}`);
      if (picker.value !== asked) return;
      offer(rules.categories ?? [], selected);
      offerLists?.(rules.lists ?? []);
    } catch (error) {
      showTrouble(error, () => follow(selected));
    }
  }
  picker.addEventListener("change", () => follow());
  follow(chosen?.category);
  return [choice, category];
}

/** @param {string[]} names @param {unknown} [selected] */
function categoryMenu(names, selected) {
  return menu(
    t("hangman.category"),
    "category",
    [{ value: "", label: t("hangman.any-category") }, ...choicesOf(names)],
    selected,
  );
}

/** @param {Rules} rules @param {Options} [chosen] */
function figure({ options: { figures = [] } }, chosen) {
  const choices = figures.map((value) => ({ value, label: t("hangman.figure-name", { figure: value }) }));
  return menu(t("hangman.figure"), "figure", choices, chosen?.figure);
}

function maxHints() {
  return field(
    t("hangman.max-hints"),
    h("input", { name: "maxHints", type: "number", min: 0, value: 0, required: true }),
  );
}

function accents() {
  return checkbox(t("hangman.strict-option"), "strictAccents");
}
