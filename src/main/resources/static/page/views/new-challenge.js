import { get, post } from "../core/api.js";
import { KINDS, WORDING } from "../core/kinds.js";
import { go } from "../core/router.js";
import { recall } from "../core/store.js";
import { form } from "../ui/controls.js";
import { h, link } from "../ui/dom.js";
import { field, radios, VERBATIM } from "../ui/fields.js";
import { tabs } from "../ui/tabs.js";
import { newcomer } from "./joining.js";
import { alphabetFields, categoryField, difficultyField, figureField, typed } from "./options.js";

const EXAMPLES = { hangman: "because\nfriend\nice cream", mastermind: "3632\n1416" };
const STEPS = [
  "Paste your list, or let Parlour choose.",
  "Share the link. Each player joins with just a name.",
  "Everyone plays the same rounds in the same order, once.",
  "Watch the standings, then download the results for a spreadsheet.",
];

/** @param {Visit} visit @returns {Promise<View>} */
export async function newChallengeView({ kind }) {
  /** @type {Rules} */
  const rules = await get(`/${kind}/rules`);
  const guest = newcomer();
  /** @param {Record<string, string>} values */
  const create = async ({ name, source: _, ...options }) => {
    await guest.signUp(name);
    /** @type {Challenge} */
    const { id } = await post(`/${kind}/challenges`, typed(options));
    go(`/${kind}/challenges/${id}`);
  };
  const games = KINDS.map((other) => ({
    path: `/challenges/${other}`,
    label: WORDING[other].name,
    current: other === kind,
  }));
  const fields = [
    field("Title", h("input", { name: "title", placeholder: "Week 3 spellings", dir: "auto" })),
    secretFields(kind, rules),
    difficultyField(rules),
    figureField(rules),
    guest.field,
  ];
  const steps = STEPS.map((step) => h("li", {}, step));
  return {
    title: "Challenges",
    content: [
      h("header", {}, h("h1", {}, "Set a challenge"), h("p", {}, "One list for a whole class, club or chat.")),
      h(
        "div",
        { class: "columns" },
        h("section", { class: "card" }, tabs("Game", games), form("Get the link", create, fields)),
        h(
          "div",
          { class: "stack" },
          visited(),
          h("section", { class: "baize rules" }, h("h2", {}, "How it goes"), h("ol", {}, steps)),
        ),
      ),
    ],
  };
}

/** The fields for a pasted list or for drawn rounds. A disabled set is neither shown nor sent. @param {Kind} kind @param {Rules} rules */
function secretFields(kind, rules) {
  const { secret } = WORDING[kind];
  const list = h("textarea", {
    name: "list",
    rows: 6,
    required: true,
    placeholder: EXAMPLES[kind],
    dir: "auto",
    ...VERBATIM,
  });
  const rounds = h("input", { name: "rounds", type: "number", min: 1, max: 10_000, value: 5, required: true });
  const own = h(
    "fieldset",
    { class: "stack" },
    field(`Your ${secret}s, one on each line`, list),
    kind === "hangman" && alphabetFields(),
  );
  const drawn = h("fieldset", { class: "pair", disabled: true }, field("Rounds", rounds), categoryField(rules));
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

function visited() {
  const items = (recall("challenges") ?? []).map(({ kind, id, title }) =>
    h("li", {}, link(`/${kind}/challenges/${id}`, [h("bdi", {}, title), " ", h("small", {}, WORDING[kind].name)])),
  );
  return (
    items.length > 0 &&
    h("section", { class: "card" }, h("h2", {}, "Your challenges"), h("ul", { class: "links" }, items))
  );
}
