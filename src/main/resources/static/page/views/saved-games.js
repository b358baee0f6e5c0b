import { get, request } from "../core/api.js";
import { dateTime, longDate, t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { inPlay, placeOf } from "../play/unfinished.js";
import { button } from "../ui/controls.js";
import { h, link, linkTo } from "../ui/dom.js";
import { saveAs } from "../ui/download.js";
import { paged } from "../ui/paged.js";

/** All of the player's unfinished games, from any device, and a way to download every game. @param {Player} player */
export async function savedGames({ name }) {
  const lists = await Promise.all(
    KINDS.map(async (kind) => {
      /** @type {Page<Game>} */
      const first = await get(inPlay(kind));
      /** @param {Game[]} games */
      const draw = (games) => [h("h3", {}, kind.title), placeList(kind, games.map(placeOf))];
      return first.items.length > 0 && paged(inPlay(kind), first, draw);
    }),
  );
  const downloads = KINDS.map((kind) =>
    button(t("saved.download", { game: kind.title }), async () =>
      saveAs(await request("GET", `/${kind.name}`, { ndjson: true }), `${name} ${kind.name}.ndjson`),
    ),
  );
  return h(
    "section",
    { class: "card saved" },
    h("h2", {}, t("saved.title")),
    lists.some(Boolean) ? lists : h("p", {}, t("saved.none", { link: linkTo("/") })),
    h("div", { class: "actions" }, downloads),
    h("small", {}, t("saved.download-note")),
  );
}

/** @param {Kind} kind @param {Place[]} places */
export function placeList({ name, title, progress }, places) {
  const items = places.map(({ id, game }) =>
    h(
      "li",
      {},
      link(`/${name}/${id}`, h("bdi", {}, game ? progress(game) : title)),
      h("small", {}, game && noteOn(game)),
    ),
  );
  return h("ul", { class: "links places" }, items);
}

/** @param {Game} game */
export function begunAt({ createdAt }) {
  return dateTime(createdAt, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
}

/** @param {Game} game */
function noteOn(game) {
  const { daily, round, shared, difficulty } = game;
  const begun = begunAt(game);
  if (shared) return t("saved.shared", { begun });
  if (daily) return t("saved.daily", { date: longDate(daily), begun });
  if (round) return t("saved.round", { round, begun });
  return t("saved.game", { difficulty: t("difficulty", { difficulty }), begun });
}
