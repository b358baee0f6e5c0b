import { create, get, request } from "../core/api.js";
import { go, refresh } from "../core/router.js";
import { plural } from "../core/text.js";
import { startGame } from "../play/start.js";
import { button, confirmed } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { h, link } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { signUp } from "../views/joining.js";
import { author } from "./author.js";
import { listEditor } from "./editor.js";
import { myLists } from "./mine.js";

/** A saved list for its owner, or with no id a new one. @param {Visit} visit @returns {Promise<View>} */
export async function listView({ kind, id, signal }) {
  const lists = `/${kind.name}/lists`;
  /** @type {[Rules, SavedList | null]} */
  const [rules, saved] = await Promise.all([get(`/${kind.name}/rules`), id ? get(`${lists}/${id}`) : null]);
  if (!rules.lists) throw new Error(`${kind.title} has no saved lists.`);
  const beside = saved ? uses(kind, saved) : await myLists(kind);
  signal.throwIfAborted();
  const editor = listEditor(kind, rules, saved);

  /** @param {Options} values */
  async function save({ name, title, language }) {
    if (name) await signUp(name);
    const body = { title, language, ...editor.body() };
    /** @type {SavedList} */
    const stored = await (saved ? request("PUT", `${lists}/${id}`, { body }) : create(lists, body));
    editor.sent();
    if (!saved) return go(`${lists}/${stored.id}`);
    history.replaceState(null, "");
    await refresh();
    document.querySelector("header [role=status]")?.append("Saved.");
  }

  const fields = [
    field("Title", h("input", { name: "title", placeholder: "Week 3 spellings", dir: "auto" })),
    editor.content,
    kind.fields.list?.(),
    !saved && author(signal),
  ];
  const title = saved?.title ?? "A new word list";
  return {
    title,
    holdsInput: true,
    personal: saved !== null,
    content: [
      h(
        "header",
        {},
        saved && h("p", { class: "eyebrow" }, `Word list · ${plural(saved.count, "word")}`),
        h("h1", { dir: "auto" }, title),
        h("p", { role: "status" }),
      ),
      h(
        "div",
        { class: "columns" },
        h("section", { class: "card" }, editor.follow(form("Save the list", save, fields))),
        h("div", { class: "stack" }, beside),
      ),
    ],
  };
}

/** Where a pupil's link leads. @param {Visit} visit @returns {View} */
export function practiceView({ kind, id }) {
  const start = button("Start practising", () => startGame(kind, { listId: id }), "button primary");
  const offer = h("p", {}, "Play its words as often as you like. It needs no name, and uses up no challenge.");
  return {
    title: "Practice",
    content: h("section", { class: "card narrow" }, h("h1", {}, "Practise a word list"), offer, start),
  };
}

/** @param {Kind} kind @param {SavedList} list */
function uses({ name }, { id, title }) {
  const remove = async () => {
    const warning = "Its practice link will stop working. Challenges that were set from it stay.";
    if (!(await confirmed(["Delete ", h("bdi", {}, title), "?"], warning, "Yes, delete it"))) return;
    await request("DELETE", `/${name}/lists/${id}`);
    go("/challenges");
  };
  return [
    h(
      "section",
      { class: "card" },
      h("h2", {}, "Practice"),
      h("p", {}, "Anyone with this link can play the words as often as they like."),
      shareable(`/${name}/practise/${id}`),
    ),
    h(
      "div",
      { class: "actions spread" },
      link(`/challenges/${name}/${id}`, "Set it as a challenge", "button primary"),
      button("Delete the list", remove, "button danger"),
    ),
  ];
}
