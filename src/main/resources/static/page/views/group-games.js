import { get, request } from "../core/api.js";
import { refusedAs } from "../core/http.js";
import { t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { inPlay } from "../play/unfinished.js";
import { button, confirmed } from "../ui/controls.js";
import { fill, h, link } from "../ui/dom.js";
import { paged } from "../ui/paged.js";
import { begunAt } from "./saved-games.js";

/** For a group's host: its shared games that nobody has finished, if there are any. @param {string} group */
export async function hangingGames(group) {
  const lists = await Promise.all(
    KINDS.map(async (kind) => {
      const path = `${inPlay(kind)}&group=${group}`;
      /** @type {Page<Game>} */
      const first = await get(path);
      /** @type {Map<string, HTMLElement>} */
      const rows = new Map();
      /** A row is kept, so that one that was ended stays so when more are shown. @param {Game} game */
      const rowOf = (game) => rows.get(game.id) ?? rows.set(game.id, row(kind, game)).get(game.id);
      /** @param {Game[]} games */
      const draw = (games) => [h("h3", {}, kind.title), h("ul", { class: "links hanging" }, games.map(rowOf))];
      return first.items.length > 0 && paged(path, first, draw);
    }),
  );
  return lists.some(Boolean) ? h("section", { class: "card" }, h("h2", {}, t("hanging.title")), lists) : null;
}

/** @param {Kind} kind @param {Game} game */
function row({ name, progress }, game) {
  const path = `/${name}/${game.id}`;
  const outcome = h("span", { role: "status", tabindex: -1 });
  const end = async () => {
    if (!(await confirmed(t("hanging.question"), t("hanging.warning"), t("hanging.yes")))) return;
    await request("POST", `${path}/give-up`).catch((error) => {
      if (!refusedAs(error, "game-over")) throw error;
    });
    fill(outcome, t("hanging.ended"));
    outcome.focus();
  };
  fill(outcome, button(t("hanging.end"), end));
  const begun = begunAt(game);
  const note = game.player === null ? begun : t("hanging.begun", { name: h("bdi", {}, game.player), begun });
  return h("li", {}, h("div", {}, link(path, h("bdi", {}, progress(game))), h("small", {}, note)), outcome);
}
