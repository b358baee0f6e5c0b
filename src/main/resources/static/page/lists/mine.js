import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { languageName, plural } from "../core/text.js";
import { h, link } from "../ui/dom.js";
import { paged } from "../ui/paged.js";

/** The player's saved lists. @param {Kind} kind */
export async function myLists({ name }) {
  /** @param {ListSummary} list */
  const item = ({ id, title, count, language }) =>
    link(`/${name}/lists/${id}`, [
      h("bdi", {}, title),
      " ",
      h("small", {}, `${plural(count, "word")} · ${languageName(language)}`),
    ]);
  const path = `/${name}/lists?limit=10`;
  /** @type {Page<ListSummary> | null} */
  const first = currentPlayer() && (await get(path));
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Your word lists"),
    first?.items.length
      ? paged(path, first, (lists) =>
          h(
            "ul",
            { class: "links" },
            lists.map((list) => h("li", {}, item(list))),
          ),
        )
      : h("p", {}, "Save a list to set it again, or to let pupils practise it as often as they like."),
    link(`/${name}/lists`, "Save a new list"),
  );
}
