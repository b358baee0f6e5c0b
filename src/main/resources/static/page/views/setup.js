import { create, get } from "../core/api.js";
import { go } from "../core/router.js";
import { recall, remember } from "../core/store.js";
import { languageName } from "../core/text.js";
import { startGame } from "../play/start.js";
import { watchPath } from "../play/together.js";
import { button } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h, link } from "../ui/dom.js";
import { form } from "../ui/form.js";
import { difficultyField } from "./difficulty.js";

/** A game's welcome, rules and options. @param {Visit} visit @returns {Promise<View>} */
export async function setupView({ kind }) {
  /** @type {Rules} */
  const rules = await get(`/${kind.name}/rules`);
  const chosen = recall(`options.${kind.name}`) ?? undefined;
  /** @param {Options} options */
  const start = (options) => {
    remember(`options.${kind.name}`, options);
    return startGame(kind, options);
  };
  const steps = [...rules.rules, kind.howToMove].map((rule) => h("li", {}, rule));
  return {
    title: kind.title,
    holdsInput: true,
    content: [
      h("header", {}, h("h1", {}, kind.title), h("p", {}, rules.welcome)),
      h(
        "div",
        { class: "columns" },
        h(
          "div",
          { class: "stack" },
          h(
            "section",
            { class: "card" },
            h("h2", {}, "A new game"),
            form("Start", start, difficultyField(kind, rules, chosen), kind.fields.game?.(rules, chosen)),
            h(
              "p",
              {},
              "Or play ",
              link(`/${kind.name}/daily`, "today’s puzzle"),
              ", the same for everyone.",
              dailyLanguages(kind, rules),
            ),
          ),
          ownSecret(kind, rules),
          together(kind),
        ),
        h("section", { class: "baize rules" }, h("h2", {}, "House rules"), h("ol", {}, steps)),
      ),
    ],
  };
}

/** @param {Kind} kind @param {Rules} rules */
function dailyLanguages(kind, { languages }) {
  const links = languages?.map((code, place) => [
    place === 0 ? " There is one in " : place === languages.length - 1 ? " and " : ", ",
    link(`/${kind.name}/daily/${code}`, languageName(code)),
  ]);
  return links && [links, "."];
}

/** @param {Kind} kind @param {Rules} rules */
function ownSecret(kind, rules) {
  const result = h("div", { class: "stack", tabindex: -1 });
  /** @param {Options} options */
  const makeLink = async (options) => {
    const game = await create(`/${kind.name}`, { ...options, shared: true });
    const path = `/${kind.name}/${game.id}`;
    fill(
      result,
      h("p", {}, "Send this link to a friend or two, or ", link(path, "open it here"), " and pass the device."),
      shareable(path),
      button("Watch them play", async () => go(await watchPath(path))),
    );
    setter.reset();
    result.focus();
  };
  const setter = form("Make a link", makeLink, kind.fields.ownSecret(rules));
  return h(
    "details",
    { class: "card" },
    h("summary", {}, `Set your own ${kind.secret} for a friend`),
    h("div", { class: "stack" }, setter, result),
  );
}

/** @param {Kind} kind */
function together(kind) {
  const start = () => startGame(kind, { ...recall(`options.${kind.name}`), shared: true });
  return h(
    "details",
    { class: "card" },
    h("summary", {}, "Play one board together"),
    h(
      "div",
      { class: "stack" },
      h("p", {}, "Everyone with the link guesses on the same board, and sees who guessed what."),
      button("Start a shared game", start, "button primary"),
    ),
  );
}
