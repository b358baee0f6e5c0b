import { get } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { currentPlayer } from "../core/session.js";
import { languageName, t } from "../core/text.js";
import { h, link } from "../ui/dom.js";
import { paged } from "../ui/paged.js";
import { forgetDrafts } from "./draft.js";

/** @param {Kind} kind @param {string} id @returns {Promise<SavedList>} */
export function fetchList(kind, id) {
  return get(`/${kind.name}/lists/${id}`).catch((error) => {
    // It has been deleted on another device.
    if (refusedAs(error, "not-found")) forgetDrafts(kind, id);
    throw error;
  });
}

/** The player's saved lists. @param {Kind} kind */
export async function myLists({ name }, offersNew = true) {
  /** @param {ListSummary} list */
  const item = ({ id, title, count, language }) =>
    link(`/${name}/lists/${id}`, [
      h("bdi", {}, title),
      " ",
      h("small", {}, t("lists.item", { count, language: languageName(language) })),
    ]);
  const path = `/${name}/lists?limit=10`;
  /** @type {Page<ListSummary> | null} */
  const first = currentPlayer() && (await get(path));
  return h(
    "section",
    { class: "card" },
    h("h2", {}, t("lists.yours")),
    first?.items.length
      ? paged(path, first, (lists) =>
          h(
            "ul",
            { class: "links" },
            lists.map((list) => h("li", {}, item(list))),
          ),
        )
      : h("p", {}, t("lists.none")),
    offersNew && link(`/${name}/lists`, t("lists.new")),
  );
}
