import { recall } from "../core/store.js";
import { localDate, longDate } from "../core/text.js";
import { KINDS } from "../games/kinds.js";
import { startGame } from "../play/start.js";
import { unfinishedGames } from "../play/unfinished.js";
import { button } from "../ui/controls.js";
import { h, link } from "../ui/dom.js";

/** @returns {View} */
export function homeView() {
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
      h("div", { class: "columns" }, KINDS.map(gameTable)),
      h(
        "section",
        { class: "invitation" },
        h(
          "div",
          {},
          h("h2", {}, "Bring a class or a club"),
          h("p", {}, "Paste a spelling list, share one link and watch the standings."),
        ),
        link("/challenges", "Set a challenge", "button"),
      ),
    ],
  };
}

/** @param {Kind} kind */
function gameTable(kind) {
  const { name, title, pitch, secret } = kind;
  const [latest, ...earlier] = unfinishedGames(kind);
  const start = () => startGame(kind, recall(`options.${name}`) ?? {});
  const others = earlier.map(({ id, progress }) => h("li", {}, link(`/${name}/${id}`, h("bdi", {}, progress))));
  return h(
    "section",
    { class: "card game-table", "aria-label": title },
    h("div", { class: "baize", "aria-hidden": "true" }, kind.sample()),
    h("h2", {}, title),
    h("p", {}, pitch),
    others.length > 0 &&
      h("details", {}, h("summary", {}, `${others.length} more to carry on`), h("ul", { class: "links" }, others)),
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
