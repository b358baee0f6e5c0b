import { get, request } from "../core/api.js";
import { WORDING } from "../core/kinds.js";
import { recall, remember } from "../core/store.js";
import { startGame } from "../play/start.js";
import { form } from "../ui/controls.js";
import { shareable } from "../ui/copy.js";
import { fill, h, link } from "../ui/dom.js";
import { field, VERBATIM } from "../ui/fields.js";
import { alphabetFields, categoryField, difficultyField, figureField, typed } from "./options.js";

const KEYS = {
  hangman: "Type a letter or tap it.",
  mastermind: "Tap the pegs, or type their digits and press Enter.",
};

/** A game's welcome, rules and options. @param {Visit} visit @returns {Promise<View>} */
export async function setupView({ kind }) {
  /** @type {Rules} */
  const rules = await get(`/${kind}/rules`);
  const { name } = WORDING[kind];
  const chosen = recall(`options.${kind}`) ?? undefined;
  /** @param {Options} options */
  const start = (options) => {
    remember(`options.${kind}`, options);
    return startGame(kind);
  };
  const extras =
    kind === "hangman" && h("div", { class: "pair" }, categoryField(rules, chosen), figureField(rules, chosen));
  const steps = [...rules.rules, KEYS[kind]].map((rule) => h("li", {}, rule));
  return {
    title: name,
    content: [
      h("header", {}, h("h1", {}, name), h("p", {}, rules.welcome)),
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
            form("Start", start, difficultyField(rules, chosen), extras),
            h("p", {}, "Or play ", link(`/${kind}/daily`, "today’s puzzle"), ", the same for everyone."),
          ),
          ownSecret(kind, rules),
        ),
        h("section", { class: "baize rules" }, h("h2", {}, "House rules"), h("ol", {}, steps)),
      ),
    ],
  };
}

/** @param {Kind} kind @param {Rules} rules */
function ownSecret(kind, rules) {
  const { secret } = WORDING[kind];
  const result = h("div", { class: "stack", tabindex: -1 });
  /** @param {Record<string, string>} values */
  const create = async (values) => {
    // A game made with a token would be closed to the friend.
    const game = await request("POST", `/${kind}`, { body: typed(values), token: null });
    const path = `/${kind}/${game.id}`;
    fill(
      result,
      h("p", {}, "Send this link to one friend, or ", link(path, "open it here"), " and pass the device."),
      shareable(path),
    );
    setter.reset();
    result.focus();
  };
  const input = h("input", { name: secret, required: true, dir: "auto", ...VERBATIM });
  const fields =
    kind === "hangman"
      ? [
          field("Your word or phrase", input),
          field("A clue (optional)", h("input", { name: "category" })),
          alphabetFields(),
          figureField(rules),
        ]
      : field("Your code", input, "Digits from 1 to 6, such as 3632.");
  const setter = form("Make a link", create, fields);
  return h(
    "details",
    { class: "card" },
    h("summary", {}, `Set your own ${secret} for a friend`),
    h("div", { class: "stack" }, setter, result),
  );
}
