import { get, request } from "../core/api.js";
import { KINDS } from "../games/kinds.js";
import { inPlay, placeOf } from "../play/unfinished.js";
import { button } from "../ui/controls.js";
import { h, link } from "../ui/dom.js";
import { saveAs } from "../ui/download.js";
import { paged } from "../ui/paged.js";

/** All of the player's unfinished games, from any device, and a way to download every game. @param {Player} player */
export async function savedGames({ name }) {
  const lists = await Promise.all(
    KINDS.map(async (kind) => {
      /** @type {Page<Game>} */
      const first = await get(inPlay(kind));
      /** @param {Game[]} games */
      const draw = (games) => [
        h("h3", {}, kind.title),
        placeList(
          kind,
          games.map((game) => placeOf(kind, game)),
        ),
      ];
      return first.items.length > 0 && paged(inPlay(kind), first, draw);
    }),
  );
  const downloads = KINDS.map((kind) =>
    button(`Download ${kind.title}`, async () =>
      saveAs(await request("GET", `/${kind.name}`, { ndjson: true }), `${name} ${kind.name}.ndjson`),
    ),
  );
  return h(
    "section",
    { class: "card saved" },
    h("h2", {}, "Your games"),
    lists.some(Boolean) ? lists : h("p", {}, "None is unfinished. ", link("/", "Start one"), "."),
    h("div", { class: "actions" }, downloads),
    h("small", {}, "A download has every game that you have played, with its moves, as lines of JSON."),
  );
}

/** @param {Kind} kind @param {Place[]} places */
export function placeList({ name }, places) {
  const items = places.map(({ id, progress, note }) =>
    h("li", {}, link(`/${name}/${id}`, h("bdi", {}, progress)), h("small", {}, note)),
  );
  return h("ul", { class: "links places" }, items);
}
