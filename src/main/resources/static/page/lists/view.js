import { freshPlayer } from "../core/account.js";
import { create, get, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { Refusal } from "../core/refusals.js";
import { go, refresh } from "../core/router.js";
import { t } from "../core/text.js";
import { startGame } from "../play/start.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h, link } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { confirmedByOwner } from "../views/account-proof.js";
import { secretCard } from "../views/account-settings.js";
import { authorFields, settleAuthor } from "../views/author.js";
import { forgetDrafts } from "./draft.js";
import { listEditor } from "./editor.js";
import { fetchList, myLists } from "./mine.js";

/** A saved list for its owner, or with no id a new one. @param {Visit} visit @returns {Promise<View>} */
export async function listView({ kind, id, signal }) {
  const lists = `/${kind.name}/lists`;
  /** @type {[Rules, SavedList | null, Player | null]} */
  const [rules, saved, player] = await Promise.all([
    get(`/${kind.name}/rules`),
    id ? fetchList(kind, id) : null,
    freshPlayer(),
  ]);
  if (!rules.lists) throw new Refusal(t("list.not-in-game", { game: kind.title }));
  const beside = saved ? uses(kind, saved) : await myLists(kind, false);
  signal.throwIfAborted();
  const editor = listEditor(kind, rules, saved, signal);

  /** @param {Options} values */
  async function save({ list: _, strictAccents = false, ...values }) {
    const body = { ...editor.body(), strictAccents };
    if (saved) return replace({ ...values, ...body, version: saved.version });
    /** @type {SavedList} */
    const made = await create(lists, { ...(await settleAuthor(values)), ...body });
    editor.sent();
    go(`${lists}/${made.id}`);
  }

  /** @param {object} body */
  async function replace(body) {
    try {
      await request("PUT", `${lists}/${id}`, { body });
    } catch (error) {
      if (!refusedAs(error, "changed")) throw error;
      // The view then shows the newer list, and offers the draft in its place.
      return refresh();
    }
    editor.forget();
    await refresh();
    const status = document.querySelector("header [role=status]");
    if (status) fill(status, t("list.saved"));
  }

  const fields = [
    field(t("new.title"), h("input", { name: "title", placeholder: t("new.example"), dir: "auto" })),
    editor.content,
    kind.fields.list?.(),
    !saved && authorFields(signal),
  ];
  const title = saved?.title ?? t("list.new");
  return {
    title,
    holdsInput: true,
    personal: saved !== null,
    content: [
      h(
        "header",
        {},
        saved && h("p", { class: "eyebrow" }, t("list.eyebrow", { count: saved.count })),
        h("h1", { dir: "auto" }, title),
        h("p", { role: "status" }),
      ),
      saved && secretCard(player),
      h(
        "div",
        { class: "columns" },
        h("section", { class: "card" }, editor.follow(form(t("list.save"), save, fields))),
        h("div", { class: "stack" }, beside),
      ),
    ],
  };
}

/** Where a pupil's link leads. @param {Visit} visit @returns {View} */
export function practiceView({ kind, id }) {
  const start = button(t("practice.start"), () => startGame(kind, { listId: id }), "button primary");
  const offer = h("p", {}, t("practice.offer"));
  return {
    title: t("practice.title"),
    content: h("section", { class: "card narrow" }, h("h1", {}, t("practice.heading")), offer, start),
  };
}

/** @param {Kind} kind @param {SavedList} list */
function uses(kind, { id, title }) {
  const { name } = kind;
  const remove = async () => {
    const question = t("group.delete-question", { title: h("bdi", {}, title) });
    if (!(await confirmedByOwner(question, t("list.delete-warning"), t("manage.delete-yes")))) return;
    await request("DELETE", `/${name}/lists/${id}`);
    forgetDrafts(kind, id);
    go("/challenges");
  };
  return [
    h(
      "section",
      { class: "card" },
      h("h2", {}, t("practice.title")),
      h("p", {}, t("practice.link-note")),
      shareable(`/${name}/practise/${id}`),
    ),
    h(
      "div",
      { class: "actions spread" },
      link(`/challenges/${name}/${id}`, t("list.set"), "button primary"),
      button(t("list.delete"), remove, "button danger"),
    ),
  ];
}
