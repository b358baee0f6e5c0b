import { get } from "../core/api.js";
import { KINDS, WORDING } from "../core/kinds.js";
import { guessesLeft } from "../play/mastermind.js";
import { h, link } from "../ui/dom.js";

/** The player's newest unfinished games, from any device. */
export async function savedGames() {
  const lists = await Promise.all(
    KINDS.map(async (kind) => {
      /** @type {{items: Game[]}} */
      const { items } = await get(`/${kind}?status=playing&limit=5`);
      return items.map((game) => {
        const state = "progress" in game ? game.progress : guessesLeft(game);
        return h("li", {}, link(`/${kind}/${game.id}`, [WORDING[kind].name, " ", h("small", {}, state)]));
      });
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
