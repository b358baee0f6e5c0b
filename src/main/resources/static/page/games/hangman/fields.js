import { get } from "../../core/api.js";
import { capitalised, locale, t } from "../../core/text.js";
import { fill, h } from "../../ui/dom.js";
import { checkbox, field, menu, VERBATIM } from "../../ui/fields.js";
import { served } from "../../ui/served.js";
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
 * @param {Rules} first @param {Options} [chosen] @param {(lists: ListSummary[]) => void} [offerLists] hears its public lists
 */
function catalogue(first, chosen, offerLists) {
  const choice = languageMenu(first.languages ?? [], chosen?.language);
  const picker = /** @type {HTMLSelectElement} */ (choice.querySelector("select"));
  let category = field(t("hangman.category"), h("select"));
  /** @returns {Promise<Rules>} */
  const getRules = () => get(`/hangman/rules?language=${picker.value}`);
  /** @param {Partial<Rules>} rules @param {unknown} selected */
  const offer = (rules, selected) => {
    const next = categoryMenu(rules, getRules, selected);
    category.replaceWith(next);
    category = next;
    offerLists?.(rules.lists ?? []);
  };
  /** @param {Options[string]} [selected] */
  async function follow(selected) {
    const asked = picker.value;
    offer({ categoryNames: selected ? { [String(selected)]: "…" } : {} }, selected);
    try {
      const rules = await getRules();
      if (picker.value === asked) offer(rules, selected);
    } catch (error) {
      showTrouble(error, () => follow(selected));
    }
  }
  picker.addEventListener("change", () => follow());
  if (picker.value === first.language) offer(first, chosen?.category);
  else follow(chosen?.category);
  return [choice, category];
}

/** @param {Partial<Rules>} rules @param {() => Promise<Rules>} getRules @param {unknown} selected */
function categoryMenu(rules, getRules, selected) {
  const picker = h("select", { name: "category" });
  served(picker, rules, getRules, ({ categoryNames = {} }) => {
    const current = picker.length ? picker.value : selected;
    const names = Object.entries(categoryNames).sort(([, one], [, other]) => one.localeCompare(other, locale()));
    return [
      h("option", { value: "" }, t("hangman.any-category")),
      names.map(([value, name]) => h("option", { value, selected: value === current }, capitalised(name))),
    ];
  });
  return field(t("hangman.category"), picker);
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
