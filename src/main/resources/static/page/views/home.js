import { get } from "../core/api.js";
import { currentPlayer } from "../core/session.js";
import { listOf, localDate, longDate, t } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { chosenOptions } from "../play/choices.js";
import { startGame } from "../play/start.js";
import { inPlay, unfinishedGames } from "../play/unfinished.js";
import { raceInvitation } from "../race/front.js";
import { button } from "../ui/controls.js";
import { h, link } from "../ui/dom.js";
import { ownNews } from "./account-news.js";
import { placeList } from "./saved-games.js";

/** @returns {Promise<View>} */
export async function homeView() {
  const [news, tables] = await Promise.all([ownNews(), Promise.all(KINDS.map(gameTable))]);
  const group = currentPlayer()?.group;
  return {
    title: listOf(KINDS.map(({ title }) => title)),
    content: [
      h(
        "header",
        { class: "welcome" },
        h("p", { class: "eyebrow" }, longDate(localDate())),
        h("h1", {}, t("home.title")),
        h("p", {}, t("home.welcome")),
      ),
      news,
      raceInvitation(),
      h("div", { class: "columns" }, tables),
      h(
        "section",
        { class: "invitation" },
        h("div", {}, h("h2", {}, t("home.class")), h("p", {}, t("home.class-pitch"))),
        h(
          "div",
          { class: "actions" },
          link("/challenges", t("home.set-challenge"), "button"),
          group
            ? link(`/groups/${group}`, t("home.your-group"), "button")
            : link("/groups", t("home.host-group"), "button"),
        ),
      ),
    ],
  };
}

/** @param {Kind} kind */
async function gameTable(kind) {
  const { name, title, pitch } = kind;
  // The front page opens even when the list does not come.
  /** @type {Page<Game> | null} */
  const own = currentPlayer() && (await get(inPlay(kind)).catch(() => null));
  const [latest, ...others] = unfinishedGames(kind, own?.items ?? null);
  const start = () => startGame(kind, chosenOptions(kind));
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
        h("summary", {}, t("home.more", { count: others.length })),
        placeList(kind, others),
        own?.nextCursor && link("/me", t("home.see-all")),
      ),
    h(
      "div",
      { class: "actions" },
      latest && link(`/${name}/${latest.id}`, t("home.carry-on"), "button primary"),
      latest ? button(t("home.new-game"), start) : button(t("home.play-now"), start, "button primary"),
      link(`/${name}/daily`, t("home.daily"), "button"),
    ),
    link(`/${name}`, t("home.options", { kind: name })),
    link(`/${name}/solve`, t("solve.title", { kind: name })),
  );
}
