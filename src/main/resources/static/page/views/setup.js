import { create, get } from "../core/api.js";
import { go } from "../core/router.js";
import { languageName, listOf, t } from "../core/text.js";
import { chosenOptions, rememberOptions } from "../play/choices.js";
import { startGame } from "../play/start.js";
import { watchPath } from "../play/together.js";
import { keepPlace, unfinishedGames } from "../play/unfinished.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h, link, linkTo } from "../ui/dom.js";
import { form, valuesOf } from "../ui/form.js";
import { served } from "../ui/served.js";
import { difficultyField } from "./difficulty.js";
import { placeList } from "./saved-games.js";
import { timeLimitField } from "./time-limit.js";

/** A game's welcome, rules and options. @param {Visit} visit @returns {Promise<View>} */
export async function setupView({ kind }) {
  /** @returns {Promise<Rules>} */
  const getRules = () => get(`/${kind.name}/rules`);
  const rules = await getRules();
  const chosen = chosenOptions(kind);
  /** @param {Options} options @param {true} [shared] */
  const start = (options, shared) => {
    rememberOptions(kind, options);
    return startGame(kind, { ...options, shared });
  };
  const choices = form(
    t("setup.start"),
    start,
    difficultyField(kind, rules, chosen),
    kind.fields.game?.(rules, chosen),
    timeLimitField(chosen.timeLimit),
  );
  const together = button(t("setup.together"), () => start(valuesOf(choices), true));
  const welcome = served(h("p"), rules, getRules, ({ welcome }) => welcome);
  const steps = served(h("ol"), rules, getRules, ({ rules }) =>
    [...rules, kind.howToMove].map((rule) => h("li", {}, rule)),
  );
  return {
    title: kind.title,
    holdsInput: true,
    content: [
      h("header", {}, h("h1", {}, kind.title), welcome),
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          h(
            "section",
            { class: "card" },
            h("h2", {}, t("setup.new-game")),
            choices,
            h("div", { class: "field" }, together, h("small", {}, t("setup.together-pitch"))),
            h("p", {}, dailyInvitation(kind, rules)),
          ),
          ownSecret(kind, rules),
          sharedBoards(kind),
        ),
        h("section", { class: "baize rules" }, h("h2", {}, t("setup.rules")), steps),
      ),
    ],
  };
}

/** @param {Kind} kind @param {Rules} rules */
function dailyInvitation({ name }, { languages }) {
  const today = linkTo(`/${name}/daily`);
  if (!languages) return t("setup.daily", { today });
  const links = languages.map((code) => link(`/${name}/daily/${code}`, languageName(code)));
  return t("setup.daily-in-languages", { today, languages: listOf(links) });
}

/** @param {Kind} kind @param {Rules} rules */
function ownSecret(kind, rules) {
  const result = h("div", { class: "stack", tabindex: -1 });
  /** @param {Options} options */
  const makeLink = async (options) => {
    const game = await create(`/${kind.name}`, { ...options, shared: true });
    const path = `/${kind.name}/${game.id}`;
    keepPlace(kind, game.id, game);
    fill(
      result,
      h("p", {}, t("setup.send-link", { link: linkTo(path) })),
      shareable(path),
      button(t("setup.watch"), async () => go(await watchPath(path))),
    );
    setter.reset();
    result.focus();
  };
  const setter = form(t("setup.make-link"), makeLink, kind.fields.ownSecret(rules));
  return h(
    "details",
    { class: "card" },
    h("summary", {}, t("setup.own", { kind: kind.name })),
    h("div", { class: "stack" }, setter, result),
  );
}

/** The way back to a link that was made here, with or without an account. @param {Kind} kind */
function sharedBoards(kind) {
  const places = unfinishedGames(kind, null).filter(({ game }) => game?.shared);
  return places.length > 0 && h("section", { class: "card" }, h("h2", {}, t("setup.shared")), placeList(kind, places));
}
