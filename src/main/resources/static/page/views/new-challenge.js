import { create, get } from "../core/api.js";
import { go } from "../core/router.js";
import { currentPlayer, onPlayerChange } from "../core/session.js";
import { KINDS } from "../games/kinds.js";
import { fill, h } from "../ui/dom.js";
import { field, radios, VERBATIM } from "../ui/fields.js";
import { form } from "../ui/form.js";
import { tabs } from "../ui/tabs.js";
import { difficultyField } from "./difficulty.js";
import { nameField, signUp } from "./joining.js";
import { myChallenges } from "./my-challenges.js";

const STEPS = [
  "Paste your list, or let Parlour choose.",
  "Share the link. Each player joins with just a name.",
  "Everyone plays the same rounds in the same order, once.",
  "Watch the standings, then download the results for a spreadsheet.",
];

/** @param {Visit} visit @returns {Promise<View>} */
export async function newChallengeView({ kind, signal }) {
  /** @type {Rules} */
  const rules = await get(`/${kind.name}/rules`);
  /** @param {Options} values */
  const getLink = async ({ name, source: _, ...options }) => {
    if (name) await signUp(name);
    /** @type {Challenge} */
    const { id } = await create(`/${kind.name}/challenges`, options);
    go(`/${kind.name}/challenges/${id}`);
  };
  const games = KINDS.map((other) => ({
    path: `/challenges/${other.name}`,
    label: other.title,
    current: other === kind,
  }));
  const fields = [
    field("Title", h("input", { name: "title", placeholder: "Week 3 spellings", dir: "auto" })),
    secretFields(kind, rules),
    difficultyField(kind, rules),
    kind.fields.challenge?.(rules),
    setter(signal),
  ];
  const steps = STEPS.map((step) => h("li", {}, step));
  return {
    title: "Challenges",
    holdsInput: true,
    content: [
      h("header", {}, h("h1", {}, "Set a challenge"), h("p", {}, "One list for a whole class, club or chat.")),
      h(
        "div",
        { class: "columns" },
        h("section", { class: "card" }, tabs("Game", games), form("Get the link", getLink, fields)),
        h(
          "div",
          { class: "stack" },
          myChallenges(),
          h("section", { class: "baize rules" }, h("h2", {}, "How it goes"), h("ol", {}, steps)),
        ),
      ),
    ],
  };
}

/** The fields for a pasted list or for drawn rounds. A disabled set is neither shown nor sent. @param {Kind} kind @param {Rules} rules */
function secretFields({ secret, fields }, rules) {
  const list = h("textarea", {
    name: "list",
    rows: 6,
    required: true,
    placeholder: fields.listExample,
    dir: "auto",
    ...VERBATIM,
  });
  const rounds = h("input", { name: "rounds", type: "number", min: 1, max: 10_000, value: 5, required: true });
  const own = h(
    "fieldset",
    { class: "stack" },
    field(`Your ${secret}s`, list, "One on each line."),
    fields.ownList?.(rules),
  );
  const drawn = h("fieldset", { class: "pair", disabled: true }, field("Rounds", rounds), fields.drawn?.(rules));
  const sources = [
    { value: "own", label: "My own list" },
    { value: "drawn", label: "Parlour chooses" },
  ];
  const source = radios(`The ${secret}s`, "source", sources, "own");
  source.addEventListener("change", () => {
    own.disabled = source.querySelector("input:checked[value=own]") === null;
    drawn.disabled = !own.disabled;
  });
  return [source, own, drawn];
}

/** Asks a guest for a name, or says whose challenge it will be. @param {AbortSignal} signal */
function setter(signal) {
  const element = h("div");
  const update = () => {
    const name = currentPlayer()?.name;
    fill(element, name ? h("small", {}, "You are setting it as ", h("bdi", {}, name), ".") : nameField());
  };
  update();
  onPlayerChange(update, signal);
  return element;
}
