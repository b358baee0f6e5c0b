import { get } from "../core/api.js";
import { KINDS } from "../games/kinds.js";
import { h, link } from "../ui/dom.js";

/** The player's newest unfinished games, from any device. */
export async function savedGames() {
  const lists = await Promise.all(
    KINDS.map(async (kind) => {
      /** @type {{items: Game[]}} */
      const { items } = await get(`/${kind.name}?status=playing&limit=5`);
      return items.map((game) =>
        h("li", {}, link(`/${kind.name}/${game.id}`, [kind.title, " ", h("small", {}, kind.progress(game))])),
      );
    }),
  );
  const games = lists.flat();
  return h(
    "section",
    { class: "card" },
    h("h2", {}, "Unfinished games"),
    games.length ? h("ul", { class: "links" }, games) : h("p", {}, "None. ", link("/", "Start one"), "."),
  );
}
