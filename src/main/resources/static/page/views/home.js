import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { recall } from "../core/store.js";
import { localDate, longDate } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { startGame } from "../play/start.js";
import { inPlay, unfinishedGames } from "../play/unfinished.js";
import { button } from "../ui/controls.js";
import { h, link } from "../ui/dom.js";
import { placeList } from "./saved-games.js";

/** @returns {Promise<View>} */
export async function homeView() {
  const tables = await Promise.all(KINDS.map(gameTable));
  const group = currentPlayer()?.group;
  return {
    title: new Intl.ListFormat("en-GB").format(KINDS.map(({ title }) => title)),
    content: [
      h(
        "header",
        { class: "welcome" },
        h("p", { class: "eyebrow" }, longDate(localDate())),
        h("h1", {}, "Pull up a chair."),
        h("p", {}, "Good old games, a fresh puzzle every day, and a coach at your elbow. No account needed."),
      ),
      h("div", { class: "columns" }, tables),
      h(
        "section",
        { class: "invitation" },
        h(
          "div",
          {},
          h("h2", {}, "Bring a class or a club"),
          h("p", {}, "Paste a spelling list, share one link and watch the standings."),
        ),
        h(
          "div",
          { class: "actions" },
          link("/challenges", "Set a challenge", "button"),
          group ? link(`/groups/${group}`, "Your group", "button") : link("/groups", "Host a group", "button"),
        ),
      ),
    ],
  };
}

/** @param {Kind} kind */
async function gameTable(kind) {
  const { name, title, pitch, secret } = kind;
  // The front page opens even when the list does not come.
  /** @type {Page<Game> | null} */
  const own = currentPlayer() && (await get(inPlay(kind)).catch(() => null));
  const [latest, ...others] = unfinishedGames(kind, own?.items ?? null);
  const start = () => startGame(kind, recall(`options.${name}`) ?? {});
  return h(
    "section",
    { class: "card game-table", "aria-label": title },
    h("div", { class: "baize", "aria-hidden": "true" }, kind.sample()),
    h("h2", {}, title),
    h("p", {}, pitch),
    others.length > 0 &&
      h(
        "details",
        {},
        h("summary", {}, `${others.length} more to carry on`),
        placeList(kind, others),
        own?.nextCursor && link("/me", "See them all"),
      ),
    h(
      "div",
      { class: "actions" },
      latest && link(`/${name}/${latest.id}`, "Carry on", "button primary"),
      latest ? button("New game", start) : button("Play now", start, "button primary"),
      link(`/${name}/daily`, "Daily puzzle", "button"),
    ),
    link(`/${name}`, `Rules, options and your own ${secret}`),
  );
}
